uniform sampler2D picture; // 1 where a canvas pixel is blocked
uniform vec4 window;

in vec2 at;
out vec4 result;

void main() {
    vec2 across = vec2(window.x, 0.0), down = vec2(0.0, window.y);
    float within = texture(picture, at - across).r * texture(picture, at + across).r
        * texture(picture, at - down).r * texture(picture, at + down).r;
    result = vec4(1.0, 0.1, 0.2, 1.0) * texture(picture, at).r * mix(1.0, 0.45, within);
}
