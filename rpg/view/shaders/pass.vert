uniform vec4 area; // two corners, in clip space
uniform vec4 span; // what `at` is at those corners

out vec2 at;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    at = mix(span.xy, span.zw, corner);
    gl_Position = vec4(mix(area.xy, area.zw, corner), 0.0, 1.0);
}
