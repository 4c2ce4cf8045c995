uniform sampler2D film;
uniform float ceiling;

void main() { result = min(texture(film, at), ceiling); }
