// ---- Arithmetic, time and the water plane ----

/** @typedef {[number, number]} Vec2 */
/** @typedef {{enabled: boolean, horizon: number, roll: number, flatten: number, scale: number}} Plane */
/**
 * All that an effect may know of the frame being drawn.
 * @typedef {object} Frame
 * @property {number} seconds
 * @property {number} period Everything repeats after this long; 0 is never.
 * @property {Vec2} size In pixels.
 * @property {number} aspect
 * @property {Plane} plane
 * @property {Sampled} scene
 * @property {(name: string) => Vec2} sizeOfTexture
 */

const TAU = 2 * Math.PI;

/** @type {(x: number, low: number, high: number) => number} */
const clamp = (x, low, high) => Math.min(Math.max(x, low), high);

/** @type {(x: number) => number} */
const fraction = (x) => x - Math.floor(x);

/** @type {(x: number) => number} Halves go away from zero. */
const round = (x) => Math.sign(x) * Math.round(Math.abs(x));

/** @type {(degrees: number) => Vec2} */
const towards = (degrees) => [Math.cos((degrees * TAU) / 360), Math.sin((degrees * TAU) / 360)];

/** @type {(color: string) => number[]} From "#rrggbb". */
const rgb = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16) / 255);

/** @type {(seconds: number, period: number) => number} The seconds since the loop last began. */
function wrapped(seconds, period) {
  if (period === 0) return seconds;
  const within = round((seconds - period * Math.floor(seconds / period)) * 1e6) / 1e6;
  return within > period - 1e-6 ? 0 : within;
}

/** @type {(frame: Frame, rate: number) => number} The nearest rate that closes the loop. */
function fitted({ period }, rate) {
  if (period === 0) return rate;
  return (Math.sign(rate) * Math.max(round(Math.abs(rate) * period), 1)) / period;
}

/** @type {(frame: Frame, rate: number) => number} The cycles made by now. */
const cycles = (frame, rate) => fitted(frame, rate) * wrapped(frame.seconds, frame.period);

/** @type {(frame: Frame, u: number, v: number) => Vec2 | null} Nothing lies above the horizon. */
function toPlane({ plane, aspect }, u, v) {
  if (!plane.enabled) return [u * aspect, v];
  const [cos, sin] = towards(plane.roll);
  const [x, y] = [(u - 0.5) * aspect, v - plane.horizon];
  const below = x * sin - y * cos;
  if (below <= 0) return null;
  const away = plane.horizon / below;
  return [
    ((x * cos + y * sin) * away) / plane.scale,
    ((away - 1) * plane.horizon) / plane.flatten / plane.scale,
  ];
}
