uniform sampler2D reaches; // for each ray: where it meets a wall, and where its light ends
uniform vec2 centre;       // in texels, as `at` is
uniform mat2 to_ground;    // from texels to pixel space, in radii
uniform vec3 colour;
uniform float swell;
uniform float softness;    // of a shadow's edge, in radii

float lit(float turn, float far) {
    vec2 reach = texture(reaches, vec2(turn, 0.5)).xy;
    float into_wall = max(far - reach.x, 0.0) / max(reach.y - reach.x, softness * 10.0);
    return far < reach.y ? 1.0 - into_wall * into_wall : 0.0;
}

void main() {
    vec2 way = to_ground * (at - centre);
    float far = length(way);
    float turn = atan(way.y, way.x + 1e-9) / 6.2831853;
    float spread = 0.003 + softness / 6.2831853 / max(far, 0.05);
    float share = (lit(turn - spread, far) + lit(turn, far) + lit(turn + spread, far)) / 3.0;
    float glow = 1.0 - smoothstep(0.1, 1.05, far / swell);
    result = vec4(colour * banded(glow * share, 7.0, at), 0.0);
}
