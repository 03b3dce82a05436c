// The one full-size pass: sum the effects' offsets, read the scene there, and shade it.
// Colours are premultiplied and sRGB-encoded. An effect NAME supplies any of these hooks:
//   vec2 NAMEOffset()                              how far to move the read, in picture heights
//   vec4 NAMERead(vec4 color, vec2 q, float mask)  `color`, with more reads of the scene near q
//   vec4 NAMEShade(vec4 color, vec2 q)             `color`, changed
// They may use `uv`, readScene() and lib/plane.glsl.
#include "lib/mirror.glsl"
#include "lib/plane.glsl"

uniform sampler2D scene;
uniform vec3 background;
#each mask uniform sampler2D $Mask;
in vec2 uv;

vec4 readScene(vec2 place) {
#if defined(UNMOVED)
  return texelFetch(scene, ivec2(gl_FragCoord.xy), 0);
#elif defined(EDGE_MIRRORS)
  return texture(scene, mirror(place));
#else
  return texture(scene, place);
#endif
}

// Gives up an offset that would read from where the mask is much darker than it is here, so that
// the shore is not dragged into the water.
float offShore(sampler2D mask, float here, vec2 there) {
  return smoothstep(0.0, 0.5, texture(mask, there).r / max(here, 0.001));
}

#each hook #include "$/hook.glsl"

void main() {
  #each mask float $Weight = texture($Mask, uv).r;
  #each unmasked const float $Weight = 1.0;

  vec2 q = uv;
  #each offset vec2 $Move = $Weight * offsetToUv(uv, $Offset());
  #each free-offset q += $Move;
  #each masked-offset q += $Move * offShore($Mask, $Weight, q + $Move);

  vec4 color = readScene(q);
  #each read color = $Read(color, q, $Weight);
  #each shade color = mix(color, $Shade(color, q), $Weight);

#if defined(STRAIGHT_ALPHA)
  // Added light can outshine its alpha, which then grows to carry it.
  color = clamp(color, 0.0, 1.0);
  float alpha = max(max(color.r, color.g), max(color.b, color.a));
  fragColor = vec4(color.rgb / max(alpha, 0.0001), alpha);
#elif defined(OVER_BACKGROUND)
  fragColor = vec4(clamp(color.rgb, 0.0, 1.0) + background * (1.0 - color.a), 1.0);
#else
  fragColor = vec4(color.rgb, 1.0);
#endif
}
