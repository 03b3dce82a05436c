-- Floor: the height of floor_height.glsl, for gameplay to stand on. These become methods of a Puddle.
local here = (...):match("^(.*%.)")
local maths = require(here .. "maths")

local methods = {}

-- Each wave is its cycles per unit along x and z, its phase and its amplitude.
---@type fun(self: Puddle): {floorWaves: number[][], floorOffset: number}
function methods:floorUniforms()
  local floor, frame, waves = self.floor, self:frame(), {}
  for i, wave in ipairs({"wave1_", "wave2_"}) do
    local x, z = maths.towards(floor[wave .. "direction"])
    local length = floor.wavelength_scale * floor[wave .. "wavelength"]
    local cycles = maths.cycles(frame, floor.frequency_scale * floor[wave .. "frequency"])
    local phase = cycles % 1 + floor[wave .. "phase"] % 1
    waves[i] = {x / length, z / length, phase % 1, floor.height_scale * floor[wave .. "height"]}
  end
  return {floorWaves = waves, floorOffset = floor.offset}
end

---@type fun(self: Puddle, x: number, z: number): number
function methods:floorHeight(x, z)
  local height = self.floor.offset
  for _, wave in ipairs(self:floorUniforms().floorWaves) do
    height = height + wave[4] * math.sin(maths.TAU * (x * wave[1] + z * wave[2] - wave[3]))
  end
  return height
end

---@type fun(self: Puddle, x: number, z: number): number, number The rise along x and along z.
function methods:floorSlope(x, z)
  local alongX, alongZ = 0, 0
  for _, wave in ipairs(self:floorUniforms().floorWaves) do
    local rise = maths.TAU * wave[4] * math.cos(maths.TAU * (x * wave[1] + z * wave[2] - wave[3]))
    alongX, alongZ = alongX + rise * wave[1], alongZ + rise * wave[2]
  end
  return alongX, alongZ
end

return methods
