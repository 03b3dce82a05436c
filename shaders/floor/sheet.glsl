// The walker's sprite sheet: 13 columns (standing, then a walk cycle) and 8 rows (facings, from the
// top). In a cell, the ground is a sixteenth of the way up the middle.
const vec2 kSheetCells = vec2(13.0, 8.0);
const vec2 kSheetGround = vec2(0.5, 0.0625);

uniform vec2 walkerCell;  // column and row
uniform vec2 walkerSize;  // of a cell, in world units
uniform vec3 walkerFeet;

vec2 sheetUv(vec2 inCell) {
  return (vec2(walkerCell.x, kSheetCells.y - 1.0 - walkerCell.y) + inCell) / kSheetCells;
}
