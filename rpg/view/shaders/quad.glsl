// What every fragment shader behind quad.vert starts with.
uniform sampler2DArray atlas;
uniform int page_bits;

in vec2 texel;
in vec2 pixel;
flat in ivec4 region;
flat in vec4 colour;
flat in float flash;
flat in float foot;

out vec4 result; // premultiplied

vec4 art() {
    ivec2 at = clamp(ivec2(texel), ivec2(0), region.zw - 1);
    int address = region.x + at.y * region.y + at.x;
    int row = address >> page_bits;
    int mask = (1 << page_bits) - 1;
    return texelFetch(atlas, ivec3(address & mask, row & mask, row >> page_bits), 0);
}
