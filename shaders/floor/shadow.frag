// A shadow that softens and pales away from the feet. It multiplies the floor.
#include "floor/sheet.glsl"

uniform sampler2D picture;
uniform vec3 floorShadeColor;
in vec2 inCell;
in vec2 fromFeet;

void main() {
  float outline = textureLod(picture, sheetUv(clamp(inCell, 0.01, 0.99)), 1.0 + 1.5 * inCell.y).a;
  float contact = 1.0 - smoothstep(0.0, 0.22, length(fromFeet));
  float dark = max(outline * (0.85 - 0.4 * inCell.y), 0.7 * contact);
  fragColor = vec4(0.85 * floorShadeColor, 1.0) * dark;
}
