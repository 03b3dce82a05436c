// Noise: the field moves the read. As heat haze, it also parts red from blue and tints the result.
uniform sampler2D noiseField;
uniform vec2 noiseStrength;  // for each axis
uniform float noiseFringe;   // in picture heights
uniform vec3 noiseTint;

#ifdef noiseFieldHost
vec2 noiseOffset() { return noiseStrength * texture(noiseFieldHost, uv).zw; }
#else
vec2 noiseOffset() { return noiseStrength * texture(noiseField, uv).xy; }
#endif

vec4 noiseRead(vec4 color, vec2 q, float mask) {
#ifdef NOISE_CHROMA
  vec2 fringe = offsetToUv(uv, vec2(mask * noiseFringe, 0.0));
  color.rb = vec2(readScene(q + fringe).r, readScene(q - fringe).b);
#endif
  return color;
}

vec4 noiseShade(vec4 color, vec2 q) {
  return vec4(color.rgb * mix(vec3(1.0), noiseTint, onPlane(uv)), color.a);
}
