// Times the peers as `puddle bench` times Puddle: in interleaved rounds after a warm-up, to
// completion, with the time advancing. Each has its defaults.
const [WIDTH, HEIGHT] = [1280, 720];
const [WARM_UP, ROUNDS] = [3, 15];

// jquery.ripples asks for multisampling by default, which it does not need and which is slow here.
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, { ...options, antialias: false });
};

// Nothing draws but what is being timed.
window.requestAnimationFrame = () => 0;

async function load(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

async function pixiCases(pictureUrl, noiseUrl) {
  const renderer = new PIXI.WebGLRenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT });
  const texture = PIXI.Texture.from(await load(pictureUrl));
  const noise = new PIXI.Sprite(PIXI.Texture.from(await load(noiseUrl)));
  noise.texture.source.addressMode = "repeat";

  const filtered = (filters, advance = () => {}) => {
    // A Sprite's batch shader is unfairly slow in software.
    const geometry = new PIXI.MeshGeometry({
      positions: new Float32Array([0, 0, WIDTH, 0, WIDTH, HEIGHT, 0, HEIGHT]),
      uvs: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]),
    });
    geometry.batchMode = "no-batch";
    const stage = new PIXI.Container();
    stage.addChild(new PIXI.Mesh({ geometry, texture })).filters = filters;
    const draw = (time) => {
      advance(time);
      renderer.render(stage);
    };
    return { gl: renderer.gl, draw };
  };
  const shockwaves = (count) => {
    const centerOf = (i) => ({ x: WIDTH * (0.3 + 0.05 * i), y: HEIGHT * (0.35 + 0.15 * (i % 3)) });
    const waves = Array.from({ length: count }, (_, i) => new PIXI.filters.ShockwaveFilter({ center: centerOf(i) }));
    return filtered(waves, (time) => waves.forEach((wave, i) => (wave.time = time - 0.03 * i)));
  };
  return {
    scene: filtered(null),
    shockwave1: shockwaves(1),
    shockwave8: shockwaves(8),
    displacement: filtered([new PIXI.DisplacementFilter({ sprite: noise })], (time) => (noise.x = 100 * time)),
    bloom: filtered([new PIXI.filters.AdvancedBloomFilter()]),
  };
}

async function ripplesCase(pictureUrl) {
  const element = $("<div>").css({ width: WIDTH, height: HEIGHT, backgroundSize: "cover" }).appendTo("body");
  const ripples = element.ripples({ imageUrl: pictureUrl }).data("ripples");
  while (!ripples.backgroundWidth) await new Promise((wake) => setTimeout(wake, 10));
  ripples.canvas.remove(); // so that the page does not composite it
  for (const x of [0.3, 0.5, 0.7]) ripples.drop(x * WIDTH, HEIGHT / 2, 30, 0.14);
  return { gl: ripples.context, draw: () => ripples.step() };
}

function pixelsOf(gl, width, height) {
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

// A case that drew nothing, or only the scene, would be quick for the wrong reason.
function checkPictures(cases) {
  const pictureOf = ({ gl, draw }) => (draw(0.6), pixelsOf(gl, WIDTH, HEIGHT));
  const scene = pictureOf(cases.scene);
  for (const [name, each] of Object.entries(cases)) {
    const pixels = pictureOf(each);
    const change = pixels.reduce((sum, value, i) => sum + Math.abs(value - scene[i]), 0) / pixels.length;
    if (name !== "scene" && !(change > 0.02 && change < 30)) {
      throw new Error(`${name} changes the picture by ${change} levels`);
    }
  }
}

let cases;

// Returns the renderer's name.
window.preparePeers = async (pictureUrl, noiseUrl) => {
  cases = { ...(await pixiCases(pictureUrl, noiseUrl)), ripples: await ripplesCase(pictureUrl) };
  window.timePeers(); // so that the simulated ripples have spread
  checkPictures(cases);
  const { gl } = cases.scene;
  return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
};

// Returns each case's times, in milliseconds.
window.timePeers = () => {
  const samples = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let round = -WARM_UP; round < ROUNDS; ++round) {
    for (const [name, { gl, draw }] of Object.entries(cases)) {
      const start = performance.now();
      draw(0.5 + (0.2 * round) / ROUNDS);
      pixelsOf(gl, 1, 1); // waits for the GPU, as finish() in a browser does not
      if (round >= 0) samples[name].push(performance.now() - start);
    }
  }
  return samples;
};
