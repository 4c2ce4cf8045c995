uniform sampler2D clouds;
uniform vec4 drift;  // of two banks, in turns of the texture
uniform float scale; // turns of the texture to a texel of the low-resolution texture
uniform float thickness;
uniform vec3 clearing; // where the player stands, and how far round it the fog is thinner

void main() {
    vec2 place = at * scale;
    float banks = texture(clouds, place * vec2(1.0, 2.0) + drift.xy).r * 0.6
        + texture(clouds, place * vec2(2.0, 3.0) + drift.zw).r * 0.4;
    float depth = thickness * (0.25 + 0.9 * smoothstep(0.25, 0.75, banks));
    depth *= mix(0.45, 1.0, smoothstep(0.2, 1.0, distance(at, clearing.xy) / clearing.z));
    result = vec4(0.85, 0.89, 0.93, 1.0) * banded(min(1.0 - exp(-depth), 0.93), 14.0, at);
}
