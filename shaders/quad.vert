// A quad that fills its target. `uv` runs from (0, 0) at the bottom left to (1, 1).
out vec2 uv;

void main() {
  uv = corner;
  gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
