// Rain: the normal map bends the read, and its slopes catch the light or turn from it.
uniform sampler2D rainMap;
uniform vec4 rainPlacement;  // from the water plane to the map's uv: scale, then offset
uniform float rainRefraction;
uniform vec2 rainLight;  // its direction, times the glint

vec2 rainTilt;

vec2 rainOffset() {
  vec2 place = toPlane(uv) * rainPlacement.xy + rainPlacement.zw;
#ifdef PLANE
  // A pixel covers a long, thin patch of the plane. Two reads along it keep flat rings crisp.
  vec2 across = dFdx(place);
  vec2 up = dFdy(place);
  rainTilt = 0.5 * onPlane(uv) * (textureGrad(rainMap, place - 0.25 * up, across, 0.35 * up).xy +
                                  textureGrad(rainMap, place + 0.25 * up, across, 0.35 * up).xy);
#else
  rainTilt = texture(rainMap, place).xy;
#endif
  return rainRefraction * rainTilt;
}

vec4 rainShade(vec4 color, vec2 q) {
  float facing = dot(rainTilt, rainLight);
  return vec4(color.rgb + color.a * max(facing, 0.5 * facing), color.a);
}
