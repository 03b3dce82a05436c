// A sprite, in picture heights, bent by a wave that runs from its root to its tip.
// Each instance is one drifting copy.
#include "lib/constants.glsl"

uniform float aspect;
uniform vec2 origin;
uniform vec2 across;
uniform vec2 up;
uniform vec2 copyStep;
uniform vec3 bendAlong;  // from a corner to its place on the spine, 0 at the root
uniform vec2 bendReach;  // the tip's widest swing
uniform float bendWaves;
uniform float bendCycle;
out vec2 uv;

void main() {
  uv = corner;
  float spine = max(dot(bendAlong, vec3(corner, 1.0)), 0.0);
  float swing = spine * sqrt(spine) * sin(kTau * (bendWaves * spine - bendCycle));
  vec2 p = origin + corner.x * across + corner.y * up + swing * bendReach;
  p += float(gl_InstanceID) * copyStep;
  gl_Position = vec4(2.0 * p / vec2(aspect, 1.0) - 1.0, 0.0, 1.0);
}
