// Bakes the waveform into the gradient texture, as heights in -1..1. Each texel also holds the step
// to the next, so that one unfiltered fetch is enough to interpolate.
#include "ripple/waveform.glsl"

const float kLastTexel = 2047.0;
in vec2 uv;

void main() {
  float texel = floor(uv.x * (kLastTexel + 1.0));
  float here = 2.0 * waveform(texel / kLastTexel) - 1.0;
  float next = 2.0 * waveform((texel + 1.0) / kLastTexel) - 1.0;
  // Rounding in the sum of keys must not leave resting water a hair off level.
  fragColor = vec4(abs(here) < 1e-5 ? 0.0 : here, next - here, 0.0, 1.0);
}
