// The walker's shadow: its outline as the light sees it, laid over the waves away from the light.
#include "floor/camera.glsl"
#include "floor/height.glsl"
#include "floor/sheet.glsl"

uniform vec3 floorLight;
out vec2 inCell;
out vec2 fromFeet;  // in the walker's heights

void main() {
  // It starts short of the cell, to leave room for the dark patch under the feet.
  inCell = vec2(corner.x, mix(-0.3, 1.0, corner.y));
  vec2 away = -normalize(floorLight.xz);
  float stretch = clamp(length(floorLight.xz) / floorLight.y, 0.7, 2.2);
  vec2 upright = (inCell - kSheetGround) * walkerSize;
  vec2 lying = upright.x * vec2(-away.y, away.x) + upright.y * stretch * away;
  fromFeet = lying / walkerSize.y;
  vec2 xz = walkerFeet.xz + lying;
  gl_Position = clipLeading(vec3(xz.x, floorHeight(xz), xz.y), 0.3 * walkerSize.y);
}
