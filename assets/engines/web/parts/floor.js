// ---- Floor: the height of floor_height.glsl, for gameplay to stand on ----

/** @type {(puddle: PuddleEffect) => number[][]} Cycles per unit along x and z, phase, amplitude. */
function floorWaves(puddle) {
  const { floor } = puddle;
  const frame = puddle.frame();
  return ["wave1_", "wave2_"].map((wave) => {
    const [x, z] = towards(floor[`${wave}direction`]);
    const length = floor.wavelength_scale * floor[`${wave}wavelength`];
    const passed = cycles(frame, floor.frequency_scale * floor[`${wave}frequency`]);
    const phase = fraction(fraction(passed) + fraction(floor[`${wave}phase`]));
    return [x / length, z / length, phase, floor.height_scale * floor[`${wave}height`]];
  });
}

Object.assign(PuddleEffect.prototype, {
  /** @type {(this: PuddleEffect) => Uniforms} */
  floorUniforms() {
    return { floorWaves: floorWaves(this).flat(), floorOffset: this.floor.offset };
  },

  /** @type {(this: PuddleEffect, x: number, z: number) => number} */
  floorHeight(x, z) {
    let height = this.floor.offset;
    for (const [alongX, alongZ, phase, amplitude] of floorWaves(this)) {
      height += amplitude * Math.sin(TAU * (x * alongX + z * alongZ - phase));
    }
    return height;
  },

  /** @type {(this: PuddleEffect, x: number, z: number) => number[]} The rise along x and along z. */
  floorSlope(x, z) {
    let slope = [0, 0];
    for (const [alongX, alongZ, phase, amplitude] of floorWaves(this)) {
      const rise = TAU * amplitude * Math.cos(TAU * (x * alongX + z * alongZ - phase));
      slope = [slope[0] + rise * alongX, slope[1] + rise * alongZ];
    }
    return slope;
  },
});
