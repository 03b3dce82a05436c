// The floor's height: two travelling sines over the world's x and z. y is up.
#include "lib/constants.glsl"

uniform vec4 floorWaves[2];  // cycles per unit along x and z, the phase in cycles, the amplitude
uniform float floorOffset;

vec2 waveAngles(vec2 xz) {
  return kTau * vec2(dot(xz, floorWaves[0].xy) - floorWaves[0].z,
                     dot(xz, floorWaves[1].xy) - floorWaves[1].z);
}

vec2 waveAmplitudes() { return vec2(floorWaves[0].w, floorWaves[1].w); }

float floorHeight(vec2 xz) { return floorOffset + dot(waveAmplitudes(), sin(waveAngles(xz))); }

// The rise for each unit along x and along z.
vec2 floorSlope(vec2 xz) {
  vec2 rise = kTau * waveAmplitudes() * cos(waveAngles(xz));
  return rise.x * floorWaves[0].xy + rise.y * floorWaves[1].xy;
}
