// The walker: a cell of its sheet that faces the camera, and leans about its feet.
#include "floor/camera.glsl"
#include "floor/sheet.glsl"

uniform vec2 walkerUp;  // on screen
out vec2 uv;

void main() {
  uv = sheetUv(corner);
  vec2 upright = (corner - kSheetGround) * walkerSize;
  vec2 leaning = upright.x * vec2(walkerUp.y, -walkerUp.x) + upright.y * walkerUp;
  vec3 world = walkerFeet + leaning.x * cameraRight + leaning.y * cameraUp;
  gl_Position = clipLeading(world, 0.6 * walkerSize.y);
}
