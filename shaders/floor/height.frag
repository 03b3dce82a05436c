// The height as grey, seen from above: x runs to the right and z downward.
#include "floor/height.glsl"

uniform float floorSize;
in vec2 uv;

void main() {
  vec2 xz = (uv - 0.5) * vec2(floorSize, -floorSize);
  float span = 2.0 * max(floorWaves[0].w + floorWaves[1].w, 1e-6);
  fragColor = vec4(vec3(0.5 + (floorHeight(xz) - floorOffset) / span), 1.0);
}
