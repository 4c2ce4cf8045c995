// Up to four scrolling pictures, each over the one before. COUNT says how many.
uniform sampler2D picture0, picture1, picture2, picture3;
uniform vec4 window0, window1, window2, window3; // from the view's pixels: scale, then shift

void add(sampler2D picture, vec4 window) {
    vec4 own = texture(picture, at * window.xy + window.zw);
    result = own + result * (1.0 - own.a);
}

void main() {
    result = texture(picture0, at * window0.xy + window0.zw);
#if COUNT > 1
    add(picture1, window1);
#endif
#if COUNT > 2
    add(picture2, window2);
#endif
#if COUNT > 3
    add(picture3, window3);
#endif
}
