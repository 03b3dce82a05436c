// ---- What a page uses ----

/** @typedef {HTMLImageElement | HTMLCanvasElement | HTMLVideoElement} Source */
/** @typedef {{ripple?: Ripple, rain?: Rain, noise?: Noise, bloom?: Bloom, floor: Record<string, number>}} Effects */

const MOST_ADDED_DROPS = 192; // an older one cannot show

/** @type {(source: Source) => Vec2} Zero until it has loaded. */
function sizeOfSource(source) {
  if ("naturalWidth" in source) return source.complete ? [source.naturalWidth, source.naturalHeight] : [0, 0];
  if ("videoWidth" in source) return source.readyState >= 2 ? [source.videoWidth, source.videoHeight] : [0, 0];
  return [source.width, source.height];
}

class PuddleEffect {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Source} source
   * @param {Map<string, HTMLImageElement>} pictures
   */
  constructor(canvas, source, pictures) {
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false, premultipliedAlpha: false });
    if (!gl) throw new Error("Puddle needs WebGL2, which this browser or canvas does not offer");

    /** @type {Settings & Effects} */
    const settings = JSON.parse(JSON.stringify(PRESET));
    this.time = settings.time;
    this.loop = settings.loop;
    this.scene = settings.scene;
    this.plane = settings.plane;
    this.ripple = settings.ripple;
    this.rain = settings.rain;
    this.noise = settings.noise;
    this.bloom = settings.bloom;
    this.floor = settings.floor;

    this.canvas = canvas;
    this.source = source;
    /** @type {{x: number, y: number, width: number, height: number} | null} */
    this.viewport = null;
    this.pictures = pictures;
    this.runner = new Runner(gl, pictures);
    this.uploaded = "";

    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      this.runner = new Runner(gl, pictures);
      this.uploaded = "";
    });
  }

  /** @param {number} dt Seconds. */
  update(dt) {
    this.time += dt;
  }

  /** @type {(x: number, y: number, aim?: Aim) => void} In the canvas's pixels, from its top left. */
  emit(x, y, aim = {}) {
    this.addDrop("emitted", x, y, aim);
  }

  /** @type {(x: number, y: number) => void} */
  trail(x, y) {
    this.addDrop("trailed", x, y);
  }

  draw() {
    const { gl } = this.runner;
    const frame = this.frame();
    if (gl.isContextLost() || Math.min(...frame.size, ...sizeOfSource(this.source)) < 1) return;
    this.takeSource(frame.size);
    const { passes, composite } = this.plan();
    for (const pass of passes) this.runner.run(pass);

    const { x, y, width, height } = this.area();
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clearBufferfv(gl.COLOR, 0, [...rgb(this.scene.background), this.scene.alpha ? 0 : 1]);
    gl.viewport(x, this.canvas.height - y - height, width, height);
    this.runner.draw(composite);
  }

  /** @returns {{passes: Pass[], composite: Draw}} */
  plan() {
    return planFrame(this, this.frame());
  }

  /** @returns {{x: number, y: number, width: number, height: number}} */
  area() {
    return this.viewport || { x: 0, y: 0, width: this.canvas.width, height: this.canvas.height };
  }

  /** @returns {Frame} */
  frame() {
    const { width, height } = this.area();
    return {
      seconds: this.time,
      period: this.loop,
      size: [width, height],
      aspect: this.scene.aspect || width / height,
      plane: this.plane,
      scene: { name: "scene", repeats: this.scene.edge === "repeat" },
      sizeOfTexture: (name) => sizeOfSource(/** @type {Source} */ (this.pictures.get(name))),
    };
  }

  /** @type {(list: "emitted" | "trailed", x: number, y: number, aim?: Aim) => void} */
  addDrop(list, x, y, aim = {}) {
    if (!this.ripple) return;
    const area = this.area();
    const drop = { ...aim, time: this.time, x: (x - area.x) / area.width, y: 1 - (y - area.y) / area.height };
    this.ripple[list] = [...(this.ripple[list] || []), drop].slice(-MOST_ADDED_DROPS);
  }

  /** @param {Vec2} size Makes the map "scene" from the source. An image is read only once. */
  takeSource(size) {
    const { source, runner } = this;
    const still = "naturalWidth" in source;
    if (still && this.uploaded === source.currentSrc && this.uploadedSize === `${size}`) return;
    const scaled = `${sizeOfSource(source)}` !== `${size}`;
    runner.upload(scaled ? "source" : "scene", source, { mipmaps: scaled, color: true });
    if (scaled) runner.run(copyPass({ name: "scene", size, format: "rgba8" }, { name: "source", mipmaps: true }));
    this.uploaded = still ? source.currentSrc : "";
    this.uploadedSize = `${size}`;
  }
}

/** @type {(canvas: HTMLCanvasElement, source: Source) => Promise<PuddleEffect>} */
async function create(canvas, source) {
  /** @type {Map<string, HTMLImageElement>} */
  const pictures = new Map();
  for (const [name, src] of Object.entries(TEXTURES)) {
    await new Promise((onload, onerror) => pictures.set(name, Object.assign(new Image(), { onload, onerror, src })));
  }
  return new PuddleEffect(canvas, source, pictures);
}
