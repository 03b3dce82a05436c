// ---- Ripple: which drops show now ----

/** @typedef {{strength?: number, direction?: number, spread?: number}} Aim */
/** @typedef {Aim & {time: number, x: number, y: number}} Drop Its place is in uv. */
/**
 * An emitter that rode a layer has the places where its earlier drops fell.
 * @typedef {Aim & {x: number, y: number, interval: number, phase: number, fallen?: Drop[]}} Emitter
 */
/** @typedef {Aim & {age: number, x: number, y: number}} Begun */
/** @typedef {{centre: Vec2, age: number, weight: number, direction: number, spread: number}} Ring */
/**
 * @typedef {Record<"refraction" | "reflection" | "speed" | "duration" | "falloff" | "sea_level" |
 *     "sea_softness" | "max_drops" | "auto_interval" | "auto_phase" | "seed" | "trail_strength",
 *     number> & {reflection_color: string, waveform: Vec2[], drops: Drop[], trail: Drop[],
 *     emitters: Emitter[], emitted?: Drop[], trailed?: Drop[]}} Ripple
 */

const MOST_RINGS = 128;
const MOST_WANTED = MOST_RINGS + 64; // of one source's newest drops

/** @type {(key: number[]) => number[]} PCG3D (Jarzynski and Olano, 2020), as numbers in [0, 1). */
function randomUnits(key) {
  /** @type {(words: number[]) => number[]} */
  const stir = ([x, y, z]) => {
    x = (x + Math.imul(y, z)) | 0;
    y = (y + Math.imul(z, x)) | 0;
    return [x, y, (z + Math.imul(x, y)) | 0];
  };
  const words = stir(key.map((word) => (Math.imul(word, 1664525) + 1013904223) | 0));
  return stir(words.map((word) => word ^ (word >>> 16))).map((word) => (word >>> 8) / 2 ** 24);
}

/** @type {(ripple: Ripple) => number} The radius beyond which falloff has left nothing. */
const reachOf = (ripple) => Math.min(9 / ripple.falloff, 32);

/** @type {(drops: Drop[], seconds: number, period: number, oldest: number) => Begun[]} */
function begunOf(drops, seconds, period, oldest) {
  const begun = [];
  const laps = period > 0 ? Math.floor(MOST_WANTED / drops.length) + 1 : 1;
  for (let i = drops.length - 1; i >= 0 && (period > 0 || begun.length < MOST_WANTED); --i) {
    let age = wrapped(seconds - drops[i].time, period);
    for (let lap = 0; lap < laps && age >= 0 && age < oldest; ++lap, age += period) {
      begun.push({ ...drops[i], age });
    }
  }
  return begun;
}

/** @type {(frame: Frame, interval: number, phase: number, oldest: number) => {n: number, age: number}[]} */
function beatsOf(frame, interval, phase, oldest) {
  const rate = fitted(frame, 1 / interval);
  const now = cycles(frame, 1 / interval) + phase;
  const perLoop = round(rate * frame.period);
  const beats = [];
  for (let n = Math.floor(now); beats.length < MOST_WANTED && (now - n) / rate < oldest; --n) {
    beats.push({ n: perLoop > 0 ? n - perLoop * Math.floor(n / perLoop) : n, age: (now - n) / rate });
  }
  return beats;
}

/** @type {(ripple: Ripple, frame: Frame, ring: Ring) => boolean} */
function stillShows(ripple, frame, { centre, age, weight }) {
  const distances = [[0, 0], [1, 0], [0, 1], [1, 1]].map(([u, v]) => {
    const corner = toPlane(frame, u, v);
    return corner ? Math.hypot(corner[0] - centre[0], corner[1] - centre[1]) : Infinity;
  });
  const inner = (age - ripple.duration * ripple.waveform[ripple.waveform.length - 1][0]) * ripple.speed;
  return weight > 0 && inner - 0.01 < Math.min(Math.max(...distances), reachOf(ripple));
}

/** @type {(ripple: Ripple, frame: Frame) => Ring[]} Newest first. */
function ringsAt(ripple, frame) {
  const { seconds, period, plane } = frame;
  const widest = plane.enabled ? Infinity : 2 * Math.hypot(frame.aspect, 1);
  const oldest = ripple.duration + (Math.min(widest, reachOf(ripple)) + 0.01) / ripple.speed;
  /** @type {Ring[]} */
  const rings = [];

  /** @type {(pool: Begun[], size: number) => void} A drop fades once `size` more have begun. */
  const addPool = (pool, size) => {
    pool.sort((a, b) => a.age - b.age);
    pool.forEach(({ x, y, age, strength = 1, direction = 0, spread = 360 }, i) => {
      const gone = i < size ? 0 : clamp(pool[i - size].age / 0.2, 0, 1);
      const weight = strength * (1 - gone * gone * (3 - 2 * gone));
      const centre = toPlane(frame, x, y);
      const ring = centre && { centre, age, weight, direction, spread };
      if (ring && stillShows(ripple, frame, ring)) rings.push(ring);
    });
  };
  /** @type {(recorded: Drop[], added?: Drop[]) => Begun[]} Only the preset's own drops loop. */
  const begun = (recorded, added = []) =>
    begunOf(added, seconds, 0, oldest).concat(begunOf(recorded, seconds, period, oldest));

  const top = Math.min(ripple.sea_level, plane.enabled ? plane.horizon : 1);
  const beats = ripple.auto_interval > 0 ? beatsOf(frame, ripple.auto_interval, ripple.auto_phase, oldest) : [];
  const automatic = beats.map(({ n, age }) => {
    const [x, y] = randomUnits([n, ripple.seed, 2]);
    return { age, x, y: y * top };
  });
  addPool([...automatic, ...begun(ripple.drops, ripple.emitted)], ripple.max_drops);
  addPool(begun(ripple.trail, ripple.trailed).map((drop) => ({ ...drop, strength: ripple.trail_strength })), 48);
  for (const emitter of ripple.emitters) {
    const pool = beatsOf(frame, emitter.interval, emitter.phase, oldest).map(({ age }) => {
      const fallen = (emitter.fallen || []).find(({ time }) => Math.abs(seconds - age - time) < 0.001);
      return { ...emitter, ...fallen, age };
    });
    addPool(pool, 32);
  }
  return rings.sort((a, b) => a.age - b.age).slice(0, MOST_RINGS);
}
