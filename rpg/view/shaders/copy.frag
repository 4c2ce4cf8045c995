uniform sampler2D source;
uniform float ceiling;

void main() { result = min(texture(source, at), ceiling); }
