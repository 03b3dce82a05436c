// ---- Noise: a field of octaves, each on a lattice that drifts over the water plane ----

/**
 * @typedef {Record<"strength" | "speed" | "scale" | "seed" | "octaves" | "persistence" |
 *     "lacunarity" | "churn" | "turn" | "chroma", number> & Record<"axes" | "direction" | "shift",
 *     Vec2> & {kind: string, tint: string, texture?: string}} Noise
 */
/**
 * Its vectors are in the cells of its lattice. In a loop the lattice may repeat, by `periods`.
 * @typedef {{frequency: number, amplitude: number, across: Vec2, up: Vec2, origin: Vec2,
 *     periods?: number[]}} Octave
 */

/** @type {Record<string, {cells: number, gain: number, skew: number, sharpness: number}>} */
const NOISE_KINDS = {
  perlin: { cells: 5, gain: 1, skew: 0, sharpness: 0.5 },
  simplex: { cells: 8, gain: 0.55, skew: (Math.sqrt(3) - 1) / 2, sharpness: 2.5 },
  value: { cells: 10, gain: 0.4, skew: 0, sharpness: 0.5 },
  texture: { cells: 1, gain: 1, skew: 0, sharpness: 0 },
};

/** @type {(noise: Noise, x: number, y: number) => Octave[]} With the plane moved by (x, y). */
function layOut(noise, x, y) {
  const { cells, gain, skew } = NOISE_KINDS[noise.kind];
  /** @type {(a: number, b: number) => Vec2} */
  const onLattice = (a, b) => [a + (a + b) * skew, b + (a + b) * skew];
  const weights = Array.from({ length: noise.octaves }, (_, k) => noise.persistence ** k);
  const total = weights.reduce((sum, weight) => sum + weight);
  const octaves = weights.map((weight, k) => {
    const finer = noise.lacunarity ** k;
    const frequency = cells * noise.scale * finer;
    return {
      frequency,
      amplitude: (gain * weight) / total,
      across: onLattice(frequency, 0),
      up: onLattice(0, frequency),
      origin: onLattice(x * frequency + noise.shift[0] * finer, y * frequency + noise.shift[1] * finer),
    };
  });
  return octaves.filter(({ frequency }) => frequency <= 256);
}

/** @type {(noise: Noise, x: number, y: number, share: number) => Octave[] | null} */
function repeatingAfter(noise, x, y, share) {
  const octaves = layOut(noise, 0, 0);
  for (const octave of octaves) {
    const asked = [0, 1].map((axis) => x * octave.across[axis] + y * octave.up[axis]);
    const [ax, ay] = asked.map(round);
    if (Math.hypot(ax - asked[0], ay - asked[1]) > 0.3 * Math.hypot(...asked)) return null;
    const [bx, by] = Math.abs(ax) > Math.abs(ay) ? [0, Math.sign(ax)] : [-Math.sign(ay), 0];
    const [ox, oy] = [octave.origin[0] + ax * share, octave.origin[1] + ay * share];
    const whole = Math.floor((ox * by - oy * bx) / (ax * by - ay * bx));
    octave.origin = [ox - whole * ax, oy - whole * ay];
    octave.periods = [ax, ay, bx, by];
  }
  return octaves;
}

/** @type {(noise: Noise, frame: Frame) => Octave[]} */
function octavesAt(noise, { seconds, period, aspect }) {
  const [x, y] = noise.direction.map((part) => part * noise.speed);
  if (period === 0 || (x === 0 && y === 0)) return layOut(noise, x * seconds, y * seconds);

  // In a loop the lattice repeats along its travel or, if that would be seen, travels a circle.
  const share = wrapped(seconds, period) / period;
  const seen = noise.kind !== "texture" && Math.abs(x * period) < aspect / 2 && Math.abs(y * period) < 0.5;
  const ahead = (period / TAU) * Math.sin(TAU * share);
  const aside = (period / TAU) * (1 - Math.cos(TAU * share));
  return (
    (!seen && repeatingAfter(noise, x * period, y * period, share)) ||
    layOut(noise, x * ahead - y * aside, y * ahead + x * aside)
  );
}

/** @type {(asked: Noise, frame: Frame) => Plan} */
PLANNERS.noise = (asked, frame) => {
  const noise = asked.kind === "texture" && !asked.texture ? { ...asked, kind: "perlin" } : asked;
  const texture = noise.kind === "texture" && noise.texture;
  const octaves = octavesAt(noise, frame);
  const wraps = octaves[0].periods !== undefined;

  const slope = Math.hypot(...octaves.map((o) => o.amplitude * o.frequency));
  const curvature = Math.hypot(...octaves.map((o) => o.amplitude * o.frequency ** 2));
  const reach = noise.strength * Math.max(...noise.axes);
  const forTheRim = 176 * (reach * slope) ** (2 / 3);
  const rows = texture
    ? 8 * Math.max(...frame.sizeOfTexture(texture)) * octaves[octaves.length - 1].frequency
    : Math.max(32, forTheRim, Math.sqrt(5400 * NOISE_KINDS[noise.kind].sharpness * reach * curvature));

  /** @type {Target} */
  const field = { name: "noise", size: mapSize(frame, rows), format: "rg16f" };
  const draw = onPlane(frame, {
    fragment: "noise/field.frag",
    defines: [
      `NOISE_${noise.kind.toUpperCase()}`,
      `NOISE_OCTAVES ${octaves.length}`,
      ...defined({ "NOISE_WRAPS 1": wraps }),
    ],
    uniforms: {
      noiseSeed: noise.seed,
      noiseTurn: towards(360 * fraction(noise.turn + cycles(frame, noise.churn))),
      noiseAxes: octaves.flatMap((o) => [...o.across, ...o.up]),
      noiseOctaves: octaves.flatMap((o) => [...o.origin.map(fraction), o.amplitude]),
      noiseCells: octaves.flatMap((o) => o.origin.map((cells) => Math.floor(cells) | 0)),
      ...(wraps && { noisePeriods: octaves.flatMap((o) => o.periods || []) }),
    },
    inputs: texture ? { noiseTexture: { name: texture, repeats: true, mipmaps: true } } : {},
  });
  return {
    passes: [{ target: field, draws: [draw] }],
    hook: {
      defines: defined({ NOISE_CHROMA: noise.chroma > 0 }),
      uniforms: {
        noiseStrength: noise.axes.map((axis) => axis * noise.strength),
        noiseFringe: noise.chroma * noise.strength,
        noiseTint: rgb(noise.tint),
      },
      inputs: { noiseField: field },
    },
  };
};
