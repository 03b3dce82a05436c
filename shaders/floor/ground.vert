// Lifts a flat, static grid to the waves' height.
#include "floor/camera.glsl"
#include "floor/height.glsl"

uniform float floorSize;
uniform vec4 floorAxes;   // the world's xz of the grid's x and y, so that far rows are drawn first
uniform float floorRows;  // pixels in the target's height
uniform float floorFade;  // the share of the way to the rim over which it fades
uniform float floorHaze;
out vec2 hazeAndAlpha;
out vec3 world;
out vec2 slope;
out vec2 skyline;  // how far the view ray is from grazing; and pixels for each square of that

// Finds crests that hide what is behind them, so that ground.frag can soften their outline without
// multisampling. Along the ray, a crest curving by c and met `graze` short of its tangent stands
// graze^2 / 2c above the ray.
vec2 skylineAt(vec3 fromEye) {
  float range = max(length(fromEye.xz), 1e-4);
  vec2 way = fromEye.xz / range;
  vec2 pace = kTau * vec2(dot(way, floorWaves[0].xy), dot(way, floorWaves[1].xy));
  vec2 angles = waveAngles(world.xz);
  float graze = dot(slope, way) - fromEye.y / range;
  float curve = dot(waveAmplitudes() * pace * pace, sin(angles));
  float twist = dot(waveAmplitudes() * pace * pace * pace, cos(angles));
  // Further on, graze is about graze - curve t - twist t^2 / 2. With no root, nothing is hidden.
  bool hides = curve > 0.0 && curve * curve + 2.0 * graze * twist > 0.0;
  float pixels = 0.5 * floorRows * cameraZoom.y / length(fromEye);
  return vec2(graze, hides ? 2.0 * curve / pixels : 0.0);
}

void main() {
  vec2 xz = floorSize * ((corner.x - 0.5) * floorAxes.xy + (corner.y - 0.5) * floorAxes.zw);
  world = vec3(xz.x, floorHeight(xz), xz.y);
  slope = floorSlope(xz);
  skyline = skylineAt(world - cameraEye);
  gl_Position = clipOf(world - cameraEye);

  vec2 fromCentre = 2.0 * corner - 1.0;
  float rim = sqrt(length(fromCentre * fromCentre));  // 1 on a square with round corners
  hazeAndAlpha = vec2(floorHaze * smoothstep(0.1, 0.8, gl_Position.w / floorSize),
                      1.0 - smoothstep(1.0 - floorFade, 1.0, rim));
}
