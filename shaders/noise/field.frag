// The sum of the octaves, over the scene, in -1..1.
#include "lib/plane.glsl"
#include "noise/lattice.glsl"

uniform vec4 noiseAxes[NOISE_OCTAVES];     // the water plane's x and y, in cells
uniform vec3 noiseOctaves[NOISE_OCTAVES];  // the plane's origin within its cell; the amplitude
in vec2 uv;

void main() {
  vec2 point = toPlane(uv);
  vec2 sum = vec2(0.0);
  for (int octave = 0; octave < NOISE_OCTAVES; ++octave) {
    vec2 place = noiseOctaves[octave].xy + point.x * noiseAxes[octave].xy + point.y * noiseAxes[octave].zw;
    float amplitude = noiseOctaves[octave].z;
#ifdef PLANE
    // Far cells that are thinner than a few texels would only sparkle.
    amplitude *= 1.0 - smoothstep(0.25, 0.6, length(fwidth(place)));
#endif
    sum += amplitude * octaveAt(place, octave);
  }
  sum *= onPlane(uv);
#if defined(NOISE_AS_COLOR)
  fragColor = vec4(0.5 + 0.5 * sum, 0.5, 1.0);
#elif defined(GUEST)
  fragColor = vec4(0.0, 0.0, sum);
#else
  fragColor = vec4(sum, 0.0, 1.0);
#endif
}
