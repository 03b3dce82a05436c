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
  const linear = inverse && bloom.cutoff === 1 && factor > 1;
  const mode = inverse ? "BLOOM_INVERSE" : "BLOOM_NORMAL";

  /** @type {Target} */
  const shrunk = { name: "bloom.shrunk", size, format: "rgba16f" };
  /** @type {Target} */
  const map = { name: "bloom", size, format: "rgba8" };
  const shrink = {
    fragment: "bloom/shrink.frag",
    defines: [mode, `BLOOM_FACTOR ${factor}`, `BLOOM_STRIDE ${linear ? 2 : 1}`],
    uniforms: {
      bloomPixel: [1 / width, 1 / height],
      bloomExtent,
      bloomThreshold: bloom.threshold,
      bloomCutoff: bloom.cutoff,
    },
    inputs: { scene },
  };
  const gain = bloom.intensity * (inverse ? bloom.threshold : 1);
  return {
    passes: [
      { target: shrunk, draws: [shrink] },
      ...blurPasses(shrunk, map, { sigma, factor, gain, mirrorAt: bloomExtent }),
    ],
    hook: { defines: [mode], uniforms: { bloomExtent }, inputs: { bloomMap: map } },
  };
};
