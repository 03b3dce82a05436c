// The waveform in grey, from time 0 at the left to 1 at the right. PLOT draws its graph on top.
#include "ripple/waveform.glsl"

in vec2 uv;

void main() {
  float value = waveform(uv.x);
  fragColor = vec4(vec3(value), 1.0);
#ifdef PLOT
  float above = uv.y - (0.1 + 0.8 * value);
  float pixels = abs(above) / length(vec2(dFdx(above), dFdy(above)));
  fragColor.rgb = mix(vec3(1.0, 0.45, 0.2), fragColor.rgb, smoothstep(1.0, 2.5, pixels));
#endif
}
