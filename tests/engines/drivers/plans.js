// Prints plans as plans_test.cpp reads them.
const canvas = document.createElement("canvas");

function fact(what, ...values) {
  document.querySelector("pre").append(`${what}: ${values.flat().map((value) => Number(value || 0)).join(" ")}\n`);
}

function printDraw(where, { vertex = "quad.vert", fragment, cells = [1, 1], instances = 1, ...draw }) {
  fact(`${where} ${vertex} ${fragment}`, cells, instances, draw.adds);
  for (const define of draw.defines) fact(`${where} define ${define}`);
  for (const [name, value] of Object.entries(draw.uniforms)) fact(`${where} ${name}`, value);
  for (const [sampler, { name, repeats, mipmaps }] of Object.entries(draw.inputs)) {
    fact(`${where} ${sampler} reads ${name.endsWith(".png") ? "picture" : name}`, repeats, mipmaps);
  }
}

window.printPlan = async (name, time, width, height, aspect) => {
  const moment = `${name}@${time}`;
  const puddle = await Puddle.create(canvas, canvas);
  puddle.viewport = { x: 0, y: 0, width: Number(width), height: Number(height) };
  puddle.scene.aspect = Number(aspect);
  puddle.time = Number(time);
  const { passes, composite } = puddle.plan();
  for (const { target, draws, clear } of passes) {
    fact(`${moment} ${target.name} ${target.format}`, target.size, target.mipmaps, clear);
    draws.forEach((draw, i) => printDraw(`${moment} ${target.name}/${i}`, draw));
  }
  printDraw(`${moment} output/0`, composite);
  if (!puddle.floor) return;
  for (const [uniform, value] of Object.entries(puddle.floorUniforms())) fact(`${moment} ${uniform}`, value);
  fact(`${moment} floor`, puddle.floorHeight(1.5, -2), puddle.floorSlope(1.5, -2));
};
