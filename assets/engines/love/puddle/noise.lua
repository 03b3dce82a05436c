-- Noise: a field of octaves, each on a lattice that drifts over the water plane.
local here = (...):match("^(.*%.)")
local maths = require(here .. "maths")
local plan = require(here .. "plan")

---@class Puddle.Octave Its vectors are in the cells of its lattice.
---@field frequency number
---@field amplitude number
---@field across number[]
---@field up number[]
---@field origin number[]
---@field periods? integer[] In a loop, two steps after which the lattice repeats.

local KINDS = {
  perlin = {cells = 5, gain = 1, skew = 0, sharpness = 0.5},
  simplex = {cells = 8, gain = 0.55, skew = (math.sqrt(3) - 1) / 2, sharpness = 2.5},
  value = {cells = 10, gain = 0.4, skew = 0, sharpness = 0.5},
  texture = {cells = 1, gain = 1, skew = 0},
}

---@type fun(noise: table, kind: table, x: number, y: number): Puddle.Octave[] With the plane moved by (x, y).
local function layOut(noise, kind, x, y)
  ---@type fun(a: number, b: number): number[]
  local function onLattice(a, b) return {a + (a + b) * kind.skew, b + (a + b) * kind.skew} end
  local octaves, total = {}, 0
  for k = 0, noise.octaves - 1 do total = total + noise.persistence ^ k end
  for k = 0, noise.octaves - 1 do
    local finer = noise.lacunarity ^ k
    local frequency = kind.cells * noise.scale * finer
    if frequency > 256 then break end
    octaves[k + 1] = {
      frequency = frequency,
      amplitude = kind.gain * noise.persistence ^ k / total,
      across = onLattice(frequency, 0),
      up = onLattice(0, frequency),
      origin = onLattice(x * frequency + noise.shift[1] * finer, y * frequency + noise.shift[2] * finer),
    }
  end
  return octaves
end

---@type fun(octaves: Puddle.Octave[], x: number, y: number, share: number): Puddle.Octave[]?
local function repeatingAfter(octaves, x, y, share)
  for _, octave in ipairs(octaves) do
    local askedX, askedY = x * octave.across[1] + y * octave.up[1], x * octave.across[2] + y * octave.up[2]
    local ax, ay = maths.round(askedX), maths.round(askedY)
    if maths.length(ax - askedX, ay - askedY) > 0.3 * maths.length(askedX, askedY) then return nil end
    local bx, by = -maths.sign(ay), 0
    if math.abs(ax) > math.abs(ay) then bx, by = 0, maths.sign(ax) end
    local ox, oy = octave.origin[1] + ax * share, octave.origin[2] + ay * share
    local whole = math.floor((ox * by - oy * bx) / (ax * by - ay * bx))
    octave.origin = {ox - whole * ax, oy - whole * ay}
    octave.periods = {ax, ay, bx, by}
  end
  return octaves
end

---@type fun(noise: table, kind: table, frame: Puddle.Frame): Puddle.Octave[]
local function octavesAt(noise, kind, frame)
  local x, y, period = noise.speed * noise.direction[1], noise.speed * noise.direction[2], frame.period
  if period == 0 or x == 0 and y == 0 then return layOut(noise, kind, x * frame.seconds, y * frame.seconds) end

  -- In a loop the lattice repeats along its travel or, if that would be seen, travels a circle.
  local share = maths.wrapped(frame.seconds, period) / period
  local seen = kind ~= KINDS.texture and math.abs(x * period) < frame.aspect / 2 and math.abs(y * period) < 0.5
  local ahead = period / maths.TAU * math.sin(maths.TAU * share)
  local aside = period / maths.TAU * (1 - math.cos(maths.TAU * share))
  return not seen and repeatingAfter(layOut(noise, kind, 0, 0), x * period, y * period, share)
    or layOut(noise, kind, x * ahead - y * aside, y * ahead + x * aside)
end

---@type fun(noise: table, kind: table, frame: Puddle.Frame, octaves: Puddle.Octave[]): number
local function fieldRows(noise, kind, frame, octaves)
  if kind == KINDS.texture then
    return 8 * math.max(frame.sizeOfTexture(noise.texture)) * octaves[#octaves].frequency
  end
  local slope, curvature = 0, 0
  for _, octave in ipairs(octaves) do
    slope = maths.length(slope, octave.amplitude * octave.frequency)
    curvature = maths.length(curvature, octave.amplitude * octave.frequency ^ 2)
  end
  local reach = noise.strength * math.max(unpack(noise.axes))
  local forTheRim = 176 * (reach * slope) ^ (2 / 3)
  return math.max(32, forTheRim, math.sqrt(5400 * kind.sharpness * reach * curvature))
end

---@type fun(cells: number): integer The whole part, wrapped as the shader's 32-bit integers are.
local function wholeCells(cells) return (math.floor(cells) + 2 ^ 31) % 2 ^ 32 - 2 ^ 31 end

---@type fun(noise: table, frame: Puddle.Frame): Puddle.Pass[], Puddle.Hook
return function(noise, frame)
  local name = noise.kind == "texture" and not noise.texture and "perlin" or noise.kind
  local octaves = octavesAt(noise, KINDS[name], frame)
  local wraps = octaves[1].periods ~= nil
  local uniforms = {
    noiseSeed = noise.seed,
    noiseTurn = {maths.towards(360 * ((noise.turn + maths.cycles(frame, noise.churn)) % 1))},
    noiseAxes = {},
    noiseOctaves = {},
    noiseCells = {},
    noisePeriods = wraps and {} or nil,
  }
  for _, o in ipairs(octaves) do
    maths.append(uniforms.noiseAxes, {o.across[1], o.across[2], o.up[1], o.up[2]})
    maths.append(uniforms.noiseOctaves, {o.origin[1] % 1, o.origin[2] % 1, o.amplitude})
    maths.append(uniforms.noiseCells, {wholeCells(o.origin[1]), wholeCells(o.origin[2])})
    if wraps then maths.append(uniforms.noisePeriods, o.periods) end
  end

  local size = plan.mapSize(frame, fieldRows(noise, KINDS[name], frame, octaves))
  local field = {name = "noise", size = size, format = "rg16f"}
  local draw = plan.onPlane(frame, {
    fragment = "noise/field.frag",
    defines = {["NOISE_" .. name:upper()] = true, NOISE_OCTAVES = #octaves, NOISE_WRAPS = wraps and 1},
    uniforms = uniforms,
    inputs = {noiseTexture = name == "texture" and {name = noise.texture, repeats = true, mipmaps = true} or nil},
  })
  return {{target = field, draws = {draw}}}, {
    defines = {NOISE_CHROMA = noise.chroma > 0},
    uniforms = {
      noiseStrength = {noise.strength * noise.axes[1], noise.strength * noise.axes[2]},
      noiseFringe = noise.chroma * noise.strength,
      noiseTint = maths.rgb(noise.tint),
    },
    inputs = {noiseField = field},
  }
end
