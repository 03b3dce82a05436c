// One flat, opaque colour.
uniform vec3 color;

void main() { fragColor = vec4(color, 1.0); }
