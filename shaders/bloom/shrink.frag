// Picks out what will bleed, and averages it over a square of the scene's pixels.
// Every pixel counts equally, so a thin line that moves does not flicker.
#include "lib/mirror.glsl"

uniform sampler2D scene;
uniform vec2 bloomPixel;   // one of the scene's, in its uv
uniform vec2 bloomExtent;  // the map's uv at which the scene ends
uniform float bloomThreshold;
uniform float bloomCutoff;
in vec2 uv;

// BLOOM_FACTOR is the square's side. BLOOM_STRIDE is 2 where bleeding() is linear, since one
// bilinear read may then stand for four pixels.
const int kReads = BLOOM_FACTOR / BLOOM_STRIDE;

vec3 bleeding(vec4 color) {
#ifdef BLOOM_INVERSE
  return max(color.a - color.rgb * (1.0 / bloomCutoff), 0.0);
#else
  return max(color.rgb - bloomThreshold * color.a, 0.0);
#endif
}

void main() {
  vec2 stride = float(BLOOM_STRIDE) * bloomPixel;
  vec2 first = uv / bloomExtent - 0.5 * float(kReads - 1) * stride;
  vec3 sum = vec3(0.0);
  for (int y = 0; y < kReads; ++y) {
    for (int x = 0; x < kReads; ++x) {
      vec2 place = min(mirror(first + vec2(x, y) * stride), 1.0 - 0.5 * bloomPixel);
      sum += bleeding(textureLod(scene, place, 0.0));
    }
  }
  fragColor = vec4(sum / float(kReads * kReads), 1.0);
}
