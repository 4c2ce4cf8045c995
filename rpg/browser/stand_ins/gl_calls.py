"""`pyglet.gl`: the calls for which Arcade has no wrapper."""

from collections.abc import Iterable
from typing import Any

from page import gl
from pyodide.ffi import to_js

GL_ONE, GL_ONE_MINUS_SRC_ALPHA = gl.ONE, gl.ONE_MINUS_SRC_ALPHA
GL_COLOR, GL_TEXTURE_2D = gl.COLOR, gl.TEXTURE_2D

glScissor, glColorMask, glCopyTexSubImage2D = gl.scissor, gl.colorMask, gl.copyTexSubImage2D
glClearBufferfv, glClearBufferiv = gl.clearBufferfv, gl.clearBufferiv


class _NumberType:
    """`(GLfloat * 4)(1, 2, 3, 4)` makes an array, as it does in ctypes."""

    def __mul__(self, count: int) -> Any:
        return lambda *values: _array(values)


def _array(values: Iterable[float]) -> Any:
    return to_js(list(values))


GLfloat = GLint = _NumberType()
