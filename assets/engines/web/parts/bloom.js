// ---- Bloom: shrink what will bleed, and blur it ----

/** @typedef {Record<"threshold" | "intensity" | "cutoff" | "radius", number> & {mode: string}} Bloom */

/** @type {(bloom: Bloom, frame: Frame) => Plan} */
PLANNERS.bloom = (bloom, { size: [width, height], scene }) => {
  const sigma = bloom.radius * height;
  const factor = clamp(2 * Math.floor(sigma / 2), 1, 32);
  /** @type {Vec2} */
  const size = [Math.ceil(width / factor), Math.ceil(height / factor)];
  /** @type {Vec2} */
  const bloomExtent = [width / (size[0] * factor), height / (size[1] * factor)];
  const inverse = bloom.mode === "inverse";
  const stride = inverse && bloom.cutoff === 1 && factor > 1 ? 2 : 1;
  const weave = factor % (2 * stride) === 0 ? 2 : 1; // see the shader
  const mode = inverse ? "BLOOM_INVERSE" : "BLOOM_NORMAL";

  /** @type {Target} */
  const woven = { name: "bloom.woven", size: [size[0] * weave, size[1] * weave], format: "rgba16f" };
  /** @type {Target} */
  const shrunk = { name: "bloom.shrunk", size, format: "rgba16f" };
  /** @type {Target} */
  const map = { name: "bloom", size, format: "rgba8" };
  const shrink = {
    fragment: "bloom/shrink.frag",
    defines: [mode, `BLOOM_FACTOR ${factor}`, `BLOOM_STRIDE ${stride}`, `BLOOM_WEAVE ${weave}`],
    uniforms: { bloomPixel: [1 / width, 1 / height], bloomThreshold: bloom.threshold, bloomCutoff: bloom.cutoff },
    inputs: { scene },
  };
  const gain = bloom.intensity * (inverse ? bloom.threshold : 1);
  return {
    passes: [
      { target: woven, draws: [shrink] },
      copyPass(shrunk, woven),
      ...blurPasses(shrunk, map, { sigma, factor, gain, mirrorAt: bloomExtent }),
    ],
    hook: { defines: [mode], uniforms: { bloomExtent }, inputs: { bloomMap: map } },
  };
};
