#ifdef AMONG_SCENERY
uniform isampler2D feet;
uniform sampler2D veil;
uniform vec4 window; // from target pixels to those textures: scale, then shift
#endif

void main() {
    vec4 own = art() * colour;
    own.rgb = mix(own.rgb, vec3(1.0), flash);
#ifdef AMONG_SCENERY
    vec2 at = pixel * window.xy + window.zw;
    vec2 cover = intBitsToFloat(texture(feet, at).xy);
    vec4 haze = texture(veil, at) * float(foot < cover.y);
    own.rgb = haze.rgb + own.rgb * (1.0 - haze.a);
    own.a *= float(foot >= cover.x);
#endif
    result = vec4(own.rgb * own.a, own.a);
}
