// Rain: the normal map bends the read, and its slopes catch the light or turn from it.
uniform sampler2D rainMap;
uniform vec4 rainPlacement;  // from the water plane to the map's uv: scale, then offset
uniform float rainRefraction;
uniform vec2 rainLight;  // its direction, times the glint

vec2 rainTilt;

vec2 rainOffset() {
  rainTilt = texture(rainMap, toPlane(uv) * rainPlacement.xy + rainPlacement.zw).xy * onPlane(uv);
  return rainRefraction * rainTilt;
}

vec4 rainShade(vec4 color, vec2 q) {
  float facing = dot(rainTilt, rainLight);
  return vec4(color.rgb + color.a * max(facing, 0.5 * facing), color.a);
}
