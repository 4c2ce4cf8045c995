// The parts of stand_ins/webgl.py that take several calls, since each call from Python is slow.

export function graphicsOn(gl) {
  const spareUnit = gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS) - 1;
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  gl.enable(gl.SCISSOR_TEST);

  function bindTexture(unit, target, texture) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(target, texture);
  }

  function setterOf(type, at) {
    switch (type) {
      case gl.FLOAT: return (values) => gl.uniform1fv(at, values);
      case gl.FLOAT_VEC2: return (values) => gl.uniform2fv(at, values);
      case gl.FLOAT_VEC3: return (values) => gl.uniform3fv(at, values);
      case gl.FLOAT_VEC4: return (values) => gl.uniform4fv(at, values);
      case gl.FLOAT_MAT2: return (values) => gl.uniformMatrix2fv(at, false, values);
      case gl.INT_VEC2: return (values) => gl.uniform2iv(at, values);
      case gl.INT_VEC3: return (values) => gl.uniform3iv(at, values);
      case gl.INT_VEC4: return (values) => gl.uniform4iv(at, values);
      default: return (values) => gl.uniform1iv(at, values);
    }
  }

  return {
    bindTexture,

    newTexture(target, format, minFilter, magFilter, ...size) {
      const texture = gl.createTexture();
      bindTexture(spareUnit, target, texture);
      gl[`texStorage${size.length}D`](target, 1, format, ...size);
      gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, minFilter);
      gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, magFilter);
      return texture;
    },

    writeTexture(target, texture, bytes, format, type, ...place) {
      const data = type === gl.FLOAT ? new Float32Array(bytes.buffer) : bytes;
      bindTexture(spareUnit, target, texture);
      if (target === gl.TEXTURE_2D) gl.texSubImage2D(target, 0, ...place, format, type, data);
      else gl.texSubImage3D(target, 0, ...place, 1, format, type, data);
    },

    newFramebuffer(texture) {
      const before = gl.getParameter(gl.FRAMEBUFFER_BINDING), made = gl.createFramebuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, made);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      gl.bindFramebuffer(gl.FRAMEBUFFER, before);
      return made;
    },

    useFramebuffer(framebuffer, width, height) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.viewport(0, 0, width, height);
      gl.scissor(0, 0, width, height);
    },

    clear(...colour) {
      gl.clearBufferfv(gl.COLOR, 0, colour);
    },

    readPixels(width, height) {
      const pixels = new Uint8Array(width * height * 4);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return pixels;
    },

    newProgram(vertexSource, fragmentSource) {
      const program = gl.createProgram();
      const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((kind, index) => {
        const shader = gl.createShader(kind);
        gl.shaderSource(shader, index ? fragmentSource : vertexSource);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
        return shader;
      });
      gl.linkProgram(program);
      if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
        const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
        throw new Error([gl.getProgramInfoLog(program), ...logs].join("\n"));
      }
      return program;
    },

    uniformSetters(program) {
      return Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, index) => {
        const { name, type } = gl.getActiveUniform(program, index);
        const set = setterOf(type, gl.getUniformLocation(program, name));
        return [name, (...values) => { gl.useProgram(program); set(values); }];
      });
    },

    writeBuffer(buffer, bytes) {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.STREAM_DRAW);
    },

    // A format such as "2f" or "4i" is so many floats or integers, of four bytes each.
    describeBuffer(array, program, buffer, formats, names, instanced) {
      const counts = formats.map((format) => parseInt(format));
      const stride = 4 * counts.reduce((sum, count) => sum + count);
      gl.bindVertexArray(array);
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      let offset = 0;
      names.forEach((name, index) => {
        const at = gl.getAttribLocation(program, name), count = counts[index];
        if (at >= 0) {
          gl.enableVertexAttribArray(at);
          if (formats[index].endsWith("i")) gl.vertexAttribIPointer(at, count, gl.INT, stride, offset);
          else gl.vertexAttribPointer(at, count, gl.FLOAT, false, stride, offset);
          gl.vertexAttribDivisor(at, Number(instanced));
        }
        offset += 4 * count;
      });
    },

    draw(program, array, mode, vertices, instances) {
      gl.useProgram(program);
      gl.bindVertexArray(array);
      gl.drawArraysInstanced(mode, 0, vertices, instances);
    },
  };
}
