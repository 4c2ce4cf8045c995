uniform sampler2D film;

void main() { result = texture(film, at); }
