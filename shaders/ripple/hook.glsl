// Ripple: the slope of the water bends the read, and where it is steep it reflects.
uniform sampler2D rippleField;
uniform float rippleRefraction;
uniform float rippleReflection;
uniform vec3 rippleReflectionColor;
uniform float rippleSeaLevel;
uniform float rippleSeaSoftness;
uniform float rippleHalfPixel;

vec2 rippleSlope;

// The gains of 0.2 and 3 are the published ones.
vec2 rippleOffset() {
  rippleSlope = texture(rippleField, uv).xy;
#ifdef RIPPLE_SEA
  float depth = rippleSeaLevel - uv.y;
  rippleSlope *= smoothstep(0.0, rippleSeaSoftness, depth);
#endif
  vec2 offset = 0.2 * rippleRefraction * rippleSlope;
#ifdef RIPPLE_SEA
  // The sky is never pulled into the water.
  float rise = offsetToUv(uv, offset).y;
  float room = max(depth - rippleHalfPixel, 0.0);
  if (rise > room) offset.y -= (rise - room) / offsetToUv(uv, vec2(0.0, 1.0)).y;
#endif
  return offset;
}

vec4 rippleShade(vec4 color, vec2 q) {
  float steep = 3.0 * rippleReflection * length(rippleSlope);
  float share = min(steep * steep * steep, 1.0);
  return vec4(mix(color.rgb, rippleReflectionColor * color.a, share), color.a);
}
