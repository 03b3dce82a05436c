// Bloom's map by itself: ink on white, or light on black.
uniform sampler2D bloomMap;
uniform vec2 bloomExtent;
in vec2 uv;

void main() {
  fragColor = vec4(texture(bloomMap, uv * bloomExtent).rgb, 1.0);
#ifdef BLOOM_INVERSE
  fragColor.rgb = 1.0 - fragColor.rgb;
#endif
}
