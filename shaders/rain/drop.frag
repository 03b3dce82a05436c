// Adds one drop's rings to the normal map, as a signed tilt away from its centre.
#include "lib/constants.glsl"

uniform float rainRings;
uniform sampler2D rainStamp;
in vec2 fromCentre;
flat in float age;

// sin(2 pi turns) to within 0.0011, from a parabola bent once more. In software it is far cheaper.
float sineOfTurns(float turns) {
  float part = turns - round(turns);
  float arch = part * (8.0 - 16.0 * abs(part));
  return arch * (0.775 + 0.225 * abs(arch));
}

void main() {
  float left = 1.0 - age;
  float front = 1.0 - left * left;
#ifdef RAIN_TEXTURE
  vec2 tilt = 2.0 * texture(rainStamp, 0.5 + 0.5 * fromCentre / max(front, 1e-6)).xy - 1.0;
#else
  float inverse = inversesqrt(max(dot(fromCentre, fromCentre), 1e-12));
  float radius = dot(fromCentre, fromCentre) * inverse;
#ifdef RAIN_CLASSIC
  float ring = radius <= 1.0 ? sineOfTurns(10.0 / kTau * radius - 3.0 * age) : 0.0;
#else
  // A short train of waves behind a front that slows as it widens.
  float behind = front - radius;
  float swell = smoothstep(0.0, 0.1, min(behind, (0.7 - behind) / 6.0));  // up by 0.1, gone by 0.7
  float ring = sineOfTurns(rainRings * behind) * swell * smoothstep(0.0, 0.1, radius);
#endif
  vec2 tilt = ring * inverse * fromCentre;
#endif
  fragColor = vec4(left * tilt, 0.0, 0.0);
}
