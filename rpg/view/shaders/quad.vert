in vec2 in_centre;
in vec2 in_size;
in float in_rotation;
in ivec4 in_region;
in vec4 in_colour;
in float in_flash;
in float in_foot;

uniform vec3 place;  // shift in target pixels, then zoom
uniform vec2 target; // size; a negative height puts the first row at the top of a window

out vec2 texel;
out vec2 pixel;
flat out ivec4 region;
flat out vec4 colour;
flat out float flash;
flat out float foot;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec2 centre = in_centre * place.z + place.xy;
    vec2 reach = in_size * place.z / 2.0;
    vec2 across = vec2(cos(radians(in_rotation)), sin(radians(in_rotation)));
    bool upright = fract(in_rotation / 90.0) == 0.0;
    if (upright) across = round(across);
    mat2 turn = mat2(across, -across.y, across.x);

    pixel = centre + turn * (corner * reach);
    if (upright) {
        // Edges go on whole pixels, so that neighbours neither overlap nor leave a seam.
        vec2 low = centre - abs(turn * reach);
        vec2 scale = 2.0 * abs(reach) / vec2(in_region.zw);
        if (scale == round(scale)) centre += floor(low + 0.5) - low;
        pixel = floor(centre + turn * (corner * reach) + 0.5);
        // The nudge settles which texel a pixel takes when its centre lies between two.
        corner = (pixel - centre - 1.0 / 512.0) * turn / reach;
    }
    texel = (corner + 1.0) / 2.0 * vec2(in_region.zw);
    region = in_region;
    colour = in_colour;
    flash = in_flash;
    foot = in_foot;
    gl_Position = vec4((2.0 * pixel - abs(target)) / target, 0.0, 1.0);
}
