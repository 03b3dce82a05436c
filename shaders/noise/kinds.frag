// Three maps of noise side by side, with a line between them.
uniform sampler2D left;
uniform sampler2D middle;
uniform sampler2D right;
in vec2 uv;

void main() {
  float third = 3.0 * uv.x;
  vec2 noise = third < 1.0 ? texture(left, uv).xy : third < 2.0 ? texture(middle, uv).xy : texture(right, uv).xy;
  float line = step(abs(abs(third - 1.5) - 0.5), 2.0 * fwidth(third));
  fragColor = vec4(vec3(0.5 + noise, 0.5) * (1.0 - line), 1.0);
}
