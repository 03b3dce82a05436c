// Scales the scene's picture to the target. Shrinking averages a grid of reads over each pixel,
// from a finer mipmap than one read would need: sharper than trilinear, and as free of moire.
uniform sampler2D picture;
uniform vec2 targetSize;
in vec2 uv;

void main() {
  vec2 shrink = vec2(textureSize(picture, 0)) / targetSize;
  vec2 reads = clamp(ceil(shrink - 0.01), 1.0, 3.0);
  float level = log2(max(max(shrink.x / reads.x, shrink.y / reads.y), 1.0));
  vec4 sum = vec4(0.0);
  for (float y = 0.5; y < reads.y; y += 1.0) {
    for (float x = 0.5; x < reads.x; x += 1.0) {
      sum += textureLod(picture, uv + (vec2(x, y) / reads - 0.5) / targetSize, level);
    }
  }
  fragColor = sum / (reads.x * reads.y);
}
