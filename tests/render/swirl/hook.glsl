// Swirl: turns the picture about its middle, less and less towards a radius.
uniform float swirlAngle;
uniform float swirlRadius;

vec2 swirlOffset() {
  vec2 arm = toPlane(uv) - toPlane(vec2(0.5));
  float angle = swirlAngle * (1.0 - smoothstep(0.0, swirlRadius, length(arm)));
  return arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle) - arm;
}
