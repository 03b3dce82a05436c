// Folds a uv back into 0..1. What is inside already is not changed by a bit.
// A sampler could do this, but Mesa's software rasteriser leaves its fast path when one does.
vec2 mirror(vec2 place) { return abs(place - 2.0 * round(0.5 * place)); }
