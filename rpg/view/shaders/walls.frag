uniform sampler2D blocked; // 1 where a canvas pixel is blocked
uniform vec2 pixel;        // the size of a screen pixel in that texture

void main() {
    vec2 across = vec2(pixel.x, 0.0), down = vec2(0.0, pixel.y);
    float within = texture(blocked, at - across).r * texture(blocked, at + across).r
        * texture(blocked, at - down).r * texture(blocked, at + down).r;
    result = vec4(1.0, 0.1, 0.2, 1.0) * texture(blocked, at).r * mix(1.0, 0.45, within);
}
