// PCG3D, from Jarzynski and Olano, "Hash Functions for GPU Rendering" (2020).
// Being all integers, it is the same on every driver, as no sine hash is.
uvec3 stir(uvec3 v) {
  v.x += v.y * v.z;
  v.y += v.z * v.x;
  v.z += v.x * v.y;
  return v;
}

uvec3 hash(ivec3 key) {
  uvec3 v = stir(uvec3(key) * 1664525u + 1013904223u);
  return stir(v ^ (v >> 16u));
}

// In [0, 1), from the 24 bits that a float can hold.
vec3 unit(uvec3 words) { return vec3(ivec3(words >> 8u)) / 16777216.0; }
