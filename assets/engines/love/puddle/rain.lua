-- Rain: one instanced draw makes a tiling normal map.
local here = (...):match("^(.*%.)")
local maths = require(here .. "maths")
local plan = require(here .. "plan")

---@alias Puddle.Span {origin: integer, size: integer, copies: integer} Of the tile, on one axis, in texels.

-- A picture that shows less than the whole tile needs only that part, and a margin.
---@type fun(rain: table, side: number, whole: boolean): Puddle.Span
local function spanOf(rain, side, whole)
  local margin = 1 + math.ceil(3 * rain.blur * rain.resolution)
  local seen = side * (rain.resolution / rain.tile)
  local span = {origin = -margin, size = math.ceil(seen) + 2 * margin}
  if whole or seen + 2 * margin >= rain.resolution then span = {origin = 0, size = rain.resolution} end
  span.copies = span.size / rain.resolution + 2 * rain.radius > 1 and 2 or 1
  return span
end

---@type fun(rain: table, frame: Puddle.Frame, across: Puddle.Span, up: Puddle.Span): Puddle.Draw
local function dropsDraw(rain, frame, across, up)
  local side, period = rain.resolution, frame.period
  local area = 4 * rain.radius ^ 2
  local affordable = math.floor(math.min(64 / area, 2e8 / (area * side * side)) + 1e-6)
  local stamp = rain.profile == "texture" and rain.texture or nil
  -- The clock is split up, so that it stays exact in floats.
  local loops = period > 0 and rain.speed > 0
  local now = rain.phase + (loops and 0 or rain.speed * frame.seconds)
  return {
    vertex = "rain/drop.vert",
    fragment = "rain/drop.frag",
    defines = {RAIN_LOOPS = loops, RAIN_CLASSIC = rain.profile == "classic", RAIN_TEXTURE = stamp ~= nil},
    uniforms = {
      rainSeed = rain.seed,
      rainRadius = rain.radius,
      rainRadiusSpread = rain.radius_spread,
      rainRings = rain.rings,
      rainWindow = {across.origin / side, up.origin / side, across.size / side, up.size / side},
      rainCopies = {across.copies, up.copies},
      rainWholeCycles = {math.floor(now / 256), math.floor(now) % 256},
      rainPartCycle = now % 1,
      rainLoop = loops and {rain.speed * period, maths.wrapped(frame.seconds, period) / period} or nil,
    },
    inputs = {rainStamp = stamp and {name = stamp, mipmaps = true}},
    instances = math.min(rain.count, affordable) * across.copies * up.copies,
    adds = true,
  }
end

---@type fun(rain: table, frame: Puddle.Frame): Puddle.Pass[], Puddle.Hook
return function(rain, frame)
  -- A wide blur is done on a mipmap.
  local sigma = rain.blur * rain.resolution
  local level = sigma < 4 and 0 or math.floor(math.log(sigma / 2, 2))
  local factor = 2 ^ level
  local mipmaps = rain.resolution / factor / rain.tile > frame.height or frame.plane.enabled
  local across, up = spanOf(rain, frame.aspect, mipmaps or level > 0), spanOf(rain, 1, mipmaps or level > 0)

  ---@type fun(name: string, shrink: integer, mipmapped: boolean): Puddle.Target
  local function tile(name, shrink, mipmapped)
    local size = {across.size / shrink, up.size / shrink}
    local repeats = math.max(across.size, up.size) >= rain.resolution
    return {name = name, size = size, format = "rg16f", repeats = repeats, mipmaps = mipmapped}
  end
  local map = tile("rain", factor, mipmaps)
  local sharp = rain.blur > 0 and tile("rain.sharp", 1, level > 0) or map
  local passes = {{target = sharp, draws = {dropsDraw(rain, frame, across, up)}, clear = true}}
  if rain.blur > 0 then plan.addBlur(passes, sharp, map, {sigma = sigma, factor = factor, level = level}) end

  local texels = rain.resolution / rain.tile -- to a picture height
  local lightX, lightY = maths.towards(rain.light)
  return passes, {
    defines = {},
    uniforms = {
      rainPlacement = {texels / across.size, texels / up.size, -across.origin / across.size, -up.origin / up.size},
      rainRefraction = rain.refraction,
      rainLight = {rain.glint * lightX, rain.glint * lightY},
    },
    inputs = {rainMap = map},
  }
end
