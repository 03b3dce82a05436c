// ---- Ripple: every ring adds its slope to one field ----

const RINGS_PER_DRAW = 64;

/** @type {(ripple: Ripple, frame: Frame) => Plan} */
PLANNERS.ripple = (ripple, frame) => {
  const { waveform, speed, duration } = ripple;
  const rings = ringsAt(ripple, frame);
  const gaps = waveform.slice(1).map(([time], i) => time - waveform[i][0]);
  const finest = Math.min(...gaps) * speed * duration;

  // The field has ten rows to the narrowest band, and more for strong drops.
  let strongest = Math.max(1, ripple.trail_strength, ...ripple.emitters.map(({ strength = 1 }) => strength));
  for (const { weight } of rings) strongest = weight > strongest ? Math.ceil(weight) : strongest;
  const rows = Math.max(96, 10 / finest) * Math.sqrt(Math.max((strongest * ripple.refraction) / 0.5, 1));

  /** @type {Target} */
  const gradient = { name: "ripple.gradient", size: [2048, 1], format: "rg16f" };
  /** @type {Target} */
  const field = { name: "ripple", size: mapSize(frame, rows), format: "rg16f" };

  /** @type {(batch: Ring[], aimed: boolean) => Draw} */
  const ringDraw = (batch, aimed) =>
    onPlane(frame, {
      vertex: "ripple/ring.vert",
      fragment: "ripple/ring.frag",
      defines: defined({ RIPPLE_AIMED: aimed, RIPPLE_FALLS_OFF: ripple.falloff > 0 }),
      uniforms: {
        rippleDrops: batch.flatMap((ring) => [...ring.centre, ring.age, ring.weight]),
        rippleAims: batch.flatMap((ring) => [(ring.direction * TAU) / 360, (ring.spread * TAU) / 720]),
        rippleSpan: [waveform[0][0] * duration, waveform[waveform.length - 1][0] * duration],
        rippleSpeed: speed,
        rippleDuration: duration,
        rippleFalloff: ripple.falloff,
        rippleReach: reachOf(ripple),
        rippleFinest: finest,
      },
      inputs: { rippleGradient: gradient },
      cells: [16, 1],
      instances: batch.length,
      adds: true,
    });
  const draws = [];
  for (const aimed of [false, true]) {
    const some = rings.filter((ring) => ring.spread < 360 === aimed);
    // A draw of no whole rings compiles their shader ahead of the first click.
    for (let first = 0; first < Math.max(some.length, aimed ? 0 : 1); first += RINGS_PER_DRAW) {
      draws.push(ringDraw(some.slice(first, first + RINGS_PER_DRAW), aimed));
    }
  }

  const magnified = field.size[1] < frame.size[1] && !frame.plane.enabled;
  const rippleTexel = magnified ? 1 / (field.size[1] * speed * duration) : 0;
  const keys = { rippleKeys: waveform.flat(), rippleKeyCount: waveform.length, rippleTexel };
  return {
    passes: [
      { target: gradient, draws: [{ fragment: "ripple/gradient.frag", defines: [], uniforms: keys, inputs: {} }] },
      { target: field, draws, clear: true },
    ],
    hook: {
      defines: defined({ RIPPLE_SEA: ripple.sea_level < 1 }),
      uniforms: {
        rippleRefraction: ripple.refraction,
        rippleReflection: ripple.reflection,
        rippleReflectionColor: rgb(ripple.reflection_color),
        rippleSeaLevel: ripple.sea_level,
        rippleSeaSoftness: ripple.sea_softness,
        rippleHalfPixel: 0.5 / frame.size[1],
      },
      inputs: { rippleField: field },
    },
  };
};
