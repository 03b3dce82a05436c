// ---- Rain: one instanced draw makes a tiling normal map ----

/**
 * @typedef {Record<"count" | "speed" | "phase" | "radius" | "radius_spread" | "rings" | "seed" |
 *     "tile" | "resolution" | "blur" | "refraction" | "glint" | "light", number> &
 *     {profile: string, texture?: string}} Rain
 */

/** @type {(rain: Rain, frame: Frame) => Uniforms} Split up, so that it stays exact in floats. */
function rainClock(rain, { seconds, period }) {
  const loops = period > 0 && rain.speed > 0;
  const now = rain.phase + (loops ? 0 : rain.speed * seconds);
  const blocks = Math.floor(now / 256);
  return {
    rainWholeCycles: [blocks, Math.floor(now) - 256 * blocks],
    rainPartCycle: fraction(now),
    ...(loops && { rainLoop: [rain.speed * period, wrapped(seconds, period) / period] }),
  };
}

/** @type {(rain: Rain, frame: Frame) => Plan} */
PLANNERS.rain = (rain, frame) => {
  const { resolution, radius } = rain;
  const sigma = rain.blur * resolution;
  const level = sigma < 4 ? 0 : Math.floor(Math.log2(sigma / 2)); // a wide blur is done on a mipmap
  const mipmaps = (resolution >> level) / rain.tile > frame.size[1] || frame.plane.enabled;

  // A picture that shows less than the whole tile needs only that part, and a margin.
  const margin = 1 + Math.ceil(3 * sigma);
  const [across, up] = [frame.aspect, 1].map((side) => {
    const seen = side * (resolution / rain.tile);
    const whole = mipmaps || level > 0 || seen + 2 * margin >= resolution;
    const [origin, size] = whole ? [0, resolution] : [-margin, Math.ceil(seen) + 2 * margin];
    return { origin, size, copies: size / resolution + 2 * radius > 1 ? 2 : 1 };
  });

  const area = 4 * radius * radius;
  const affordable = Math.floor(Math.min(64 / area, 2e8 / (area * resolution * resolution)) + 1e-6);
  const stamp = rain.profile === "texture" && rain.texture;
  const clock = rainClock(rain, frame);
  /** @type {Draw} */
  const drops = {
    vertex: "rain/drop.vert",
    fragment: "rain/drop.frag",
    defines: defined({ RAIN_LOOPS: clock.rainLoop, RAIN_CLASSIC: rain.profile === "classic", RAIN_TEXTURE: stamp }),
    uniforms: {
      rainSeed: rain.seed,
      rainRadius: radius,
      rainRadiusSpread: rain.radius_spread,
      rainRings: rain.rings,
      rainWindow: [across.origin, up.origin, across.size, up.size].map((texels) => texels / resolution),
      rainCopies: [across.copies, up.copies],
      ...clock,
    },
    inputs: stamp ? { rainStamp: { name: stamp, mipmaps: true } } : {},
    instances: Math.min(rain.count, affordable) * across.copies * up.copies,
    adds: true,
  };

  const repeats = Math.max(across.size, up.size) >= resolution;
  /** @type {Target} */
  const map = { name: "rain", size: [across.size >> level, up.size >> level], format: "rg16f", repeats, mipmaps };
  /** @type {Target} */
  const sharp = { ...map, name: "rain.sharp", size: [across.size, up.size], mipmaps: level > 0 };
  const blurred = rain.blur > 0 ? blurPasses(sharp, map, { sigma, factor: 1 << level, level }) : [];
  const texelsPerHeight = resolution / rain.tile;
  return {
    passes: [{ target: rain.blur > 0 ? sharp : map, draws: [drops], clear: true }, ...blurred],
    hook: {
      defines: [],
      uniforms: {
        rainPlacement: [
          texelsPerHeight / across.size,
          texelsPerHeight / up.size,
          -across.origin / across.size,
          -up.origin / up.size,
        ],
        rainRefraction: rain.refraction,
        rainLight: towards(rain.light).map((part) => part * rain.glint),
      },
      inputs: { rainMap: map },
    },
  };
};
