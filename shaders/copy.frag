// One read and one write a pixel: the least that any pass can cost.
uniform sampler2D source;
in vec2 uv;

void main() { fragColor = texture(source, uv); }
