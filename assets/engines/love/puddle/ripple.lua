-- Ripple: every ring adds its slope to one field.
local here = (...):match("^(.*%.)")
local maths = require(here .. "maths")
local plan = require(here .. "plan")
local rings = require(here .. "rings")

local RINGS_PER_DRAW = 64
local GRADIENT = {name = "ripple.gradient", size = {2048, 1}, format = "rg16f"}

---@type fun(ripple: table): number The width of a ring's narrowest band.
local function finestBand(ripple)
  local gap = 1
  for i = 2, #ripple.waveform do gap = math.min(gap, ripple.waveform[i][1] - ripple.waveform[i - 1][1]) end
  return gap * ripple.speed * ripple.duration
end

---@type fun(ripple: table, live: Puddle.Ring[]): number Ten to the narrowest band, and more for strong drops.
local function fieldRows(ripple, live)
  local strongest = math.max(1, ripple.trail_strength)
  for _, emitter in ipairs(ripple.emitters) do strongest = math.max(strongest, emitter.strength or 1) end
  for _, ring in ipairs(live) do
    if ring.weight > strongest then strongest = math.ceil(ring.weight) end
  end
  return math.max(96, 10 / finestBand(ripple)) * math.sqrt(math.max(strongest * ripple.refraction / 0.5, 1))
end

---@type fun(ripple: table, frame: Puddle.Frame, aimed: boolean): Puddle.Draw With no rings yet.
local function ringDraw(ripple, frame, aimed)
  local waveform = ripple.waveform
  return plan.onPlane(frame, {
    vertex = "ripple/ring.vert",
    fragment = "ripple/ring.frag",
    defines = {RIPPLE_AIMED = aimed, RIPPLE_FALLS_OFF = ripple.falloff > 0},
    uniforms = {
      rippleDrops = {},
      rippleAims = {},
      rippleSpan = {waveform[1][1] * ripple.duration, waveform[#waveform][1] * ripple.duration},
      rippleSpeed = ripple.speed,
      rippleDuration = ripple.duration,
      rippleFalloff = ripple.falloff,
      rippleReach = rings.reach(ripple),
      rippleFinest = finestBand(ripple),
    },
    inputs = {rippleGradient = GRADIENT},
    cells = {16, 1},
    instances = 0,
    adds = true,
  })
end

---@type fun(ripple: table, frame: Puddle.Frame, live: Puddle.Ring[]): Puddle.Draw[]
local function ringDraws(ripple, frame, live)
  -- Whole rings have a cheaper shader. A draw of none of them compiles it ahead of the first click.
  local draws = {ringDraw(ripple, frame, false)}
  for _, aimed in ipairs({false, true}) do
    for _, ring in ipairs(live) do
      if (ring.spread < 360) == aimed then
        local draw = draws[#draws]
        if draw.instances == RINGS_PER_DRAW or draw.defines.RIPPLE_AIMED ~= aimed then
          draw = ringDraw(ripple, frame, aimed)
          draws[#draws + 1] = draw
        end
        maths.append(draw.uniforms.rippleDrops, {ring.x, ring.y, ring.age, ring.weight})
        maths.append(draw.uniforms.rippleAims, {math.rad(ring.direction), math.rad(ring.spread) / 2})
        draw.instances = draw.instances + 1
      end
    end
  end
  return draws
end

---@type fun(ripple: table, frame: Puddle.Frame): Puddle.Pass[], Puddle.Hook
return function(ripple, frame)
  local live = rings.at(ripple, frame)
  local field = {name = "ripple", size = plan.mapSize(frame, fieldRows(ripple, live)), format = "rg16f"}
  local magnified = field.size[2] < frame.height and not frame.plane.enabled
  local texel = magnified and 1 / (field.size[2] * ripple.speed * ripple.duration) or 0
  local keys = {rippleKeys = {}, rippleKeyCount = #ripple.waveform, rippleTexel = texel}
  for _, key in ipairs(ripple.waveform) do maths.append(keys.rippleKeys, key) end
  local passes = {
    {target = GRADIENT, draws = {{fragment = "ripple/gradient.frag", defines = {}, uniforms = keys, inputs = {}}}},
    {target = field, draws = ringDraws(ripple, frame, live), clear = true},
  }
  return passes, {
    defines = {RIPPLE_SEA = ripple.sea_level < 1},
    uniforms = {
      rippleRefraction = ripple.refraction,
      rippleReflection = ripple.reflection,
      rippleReflectionColor = maths.rgb(ripple.reflection_color),
      rippleSeaLevel = ripple.sea_level,
      rippleSeaSoftness = ripple.sea_softness,
      rippleHalfPixel = 0.5 / frame.height,
    },
    inputs = {rippleField = field},
  }
end
