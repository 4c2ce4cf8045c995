// What every fragment shader behind pass.vert starts with.
in vec2 at;
out vec4 result;

// Flat bands with a chequered seam between them, as pixel art shades a gradient.
float banded(float value, float bands, vec2 texel) {
    float chequer = mod(floor(texel.x) + floor(texel.y), 2.0) - 0.5;
    return floor(value * bands + 0.5 + chequer * 0.3) / bands;
}
