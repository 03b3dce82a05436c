// ---- A frame as plain data: each effect draws a small map, and one full-size pass applies them ----

/** @typedef {Record<string, number | number[]>} Uniforms */
/** @typedef {{name: string, repeats?: boolean, mipmaps?: boolean}} Sampled */
/** @typedef {Sampled & {size: Vec2, format: "rgba8" | "rg16f" | "rgba16f"}} Target */
/**
 * @typedef {object} Hook An effect's share of a draw.
 * @property {string[]} defines
 * @property {Uniforms} uniforms
 * @property {Record<string, Sampled>} inputs For each sampler, a map or one of TEXTURES.
 */
/**
 * @typedef {object} Shape
 * @property {string} [vertex] By default a quad that fills the target.
 * @property {string} fragment
 * @property {Vec2} [cells] The mesh is a grid of this many quads.
 * @property {number} [instances]
 * @property {boolean} [adds] It adds to the target.
 */
/** @typedef {Hook & Shape} Draw */
/** @typedef {{target: Target, draws: Draw[], clear?: boolean}} Pass */
/** @typedef {{passes: Pass[], hook: Hook}} Plan */
/** @typedef {{background: string, edge: string, alpha?: boolean, aspect?: number}} Scene */
/** @typedef {{time: number, loop: number, scene: Scene, plane: Plane}} Settings */

/** @type {Record<string, (settings: any, frame: Frame) => Plan>} Each effect adds itself. */
const PLANNERS = {};

/** @type {(switches: Record<string, unknown>) => string[]} The names of those that are on. */
const defined = (switches) => Object.keys(switches).filter((name) => switches[name]);

/** @type {(frame: Frame, rows: number) => Vec2} For a map that needs `rows` rows. */
function mapSize({ plane, aspect, size }, rows) {
  const wanted = plane.enabled ? (rows * 3) / plane.scale : rows;
  const up = plane.enabled ? wanted / plane.flatten : wanted;
  return [clamp(Math.ceil(wanted * aspect), 1, size[0]), clamp(Math.ceil(up), 1, size[1])];
}

/** @type {(frame: Frame, draw: Draw) => Draw} Gives a draw the water plane. */
function onPlane({ plane, aspect }, draw) {
  draw.uniforms.aspect = aspect;
  if (!plane.enabled) return draw;
  draw.defines.push("PLANE");
  Object.assign(draw.uniforms, {
    planeHorizon: plane.horizon,
    planeAlong: towards(plane.roll),
    planeFlatten: plane.flatten,
    planeScale: plane.scale,
  });
  return draw;
}

/** @type {(target: Target, source: Sampled) => Pass} */
const copyPass = (target, source) => ({
  target,
  draws: [{ fragment: "copy.frag", defines: [], uniforms: {}, inputs: { source } }],
});

/**
 * A Gaussian blur, across and then up.
 * @param {Target} source
 * @param {Target} target
 * @param {{sigma: number, factor: number, level?: number, gain?: number, mirrorAt?: Vec2}} blur
 *     `sigma` is in pixels, of which a texel of the target spans `factor`.
 * @returns {Pass[]}
 */
function blurPasses(source, target, { sigma, factor, level = 0, gain = 1, mirrorAt }) {
  // Shrinking, and reading bilinearly, have blurred a little already.
  const left = factor === 1 ? sigma : Math.sqrt((sigma / factor) ** 2 - 1 / 12 - 1 / 6);
  /** @type {(from: Target, blurStep: Vec2, blurLevel: number, blurGain: number) => Draw} */
  const half = (from, blurStep, blurLevel, blurGain) => ({
    fragment: "blur.frag",
    defines: defined({ BLUR_MIRRORS: mirrorAt }),
    uniforms: {
      blurStep,
      blurLevel,
      blurGain,
      blurSigma: Math.max(left, 0.15),
      ...(mirrorAt && { blurExtent: mirrorAt }),
    },
    inputs: { source: from },
  });
  const across = { ...source, name: `${target.name}.across`, size: target.size, mipmaps: false };
  return [
    { target: across, draws: [half(source, [1 / target.size[0], 0], level, 1)] },
    { target, draws: [half(across, [0, 1 / target.size[1]], 0, gain)] },
  ];
}

/** @type {(settings: Settings & Record<string, any>, frame: Frame) => {passes: Pass[], composite: Draw}} */
function planFrame(settings, frame) {
  const { scene } = settings;
  const passes = [];
  const composite = onPlane(frame, {
    vertex: "composite.vert",
    fragment: "composite.frag",
    defines: defined({
      EDGE_MIRRORS: scene.edge === "mirror",
      STRAIGHT_ALPHA: scene.alpha,
      OVER_BACKGROUND: !scene.alpha,
    }),
    uniforms: { sceneRect: [0, 0, 1, 1], outputRect: [0, 0, 1, 1], background: rgb(scene.background) },
    inputs: { scene: frame.scene },
  });
  for (const [name, planEffect] of Object.entries(PLANNERS)) {
    const plan = planEffect(settings[name], frame);
    passes.push(...plan.passes);
    composite.defines.push(...plan.hook.defines);
    Object.assign(composite.uniforms, plan.hook.uniforms);
    Object.assign(composite.inputs, plan.hook.inputs);
    if (settings[name].mask) composite.inputs[`${name}Mask`] = { name: settings[name].mask };
  }
  return { passes, composite };
}
