// Shows a map of signed vectors as colours, with mid-grey red and green for zero.
uniform sampler2D source;
uniform float gain;
in vec2 uv;

void main() {
  vec2 vector = gain * texture(source, uv).xy;
#ifdef AS_NORMAL
  fragColor = vec4(0.5 + 0.5 * normalize(vec3(vector, 1.0)), 1.0);
#else
  fragColor = vec4(0.5 + 0.5 * vector, 0.5, 1.0);
#endif
}
