-- A frame as plain data: each effect draws a small map, and one full-size pass applies them.
local here = (...):match("^(.*%.)")
local maths = require(here .. "maths")

---@class Puddle.Sampled A map or, if its name ends in ".png", a file in textures/.
---@field name string
---@field repeats? boolean
---@field mipmaps? boolean

---@class Puddle.Target: Puddle.Sampled
---@field size integer[]
---@field format "rgba8"|"rg16f"|"rgba16f"

---@class Puddle.Hook An effect's share of a draw.
---@field defines table<string, boolean|integer>
---@field uniforms table<string, number|number[]>
---@field inputs table<string, Puddle.Sampled>

---@class Puddle.Draw: Puddle.Hook
---@field vertex? string By default a quad that fills the target.
---@field fragment string
---@field cells? integer[] The mesh is a grid of this many quads.
---@field instances? integer
---@field adds? boolean It adds to the target.

---@alias Puddle.Pass {target: Puddle.Target, draws: Puddle.Draw[], clear?: boolean}
---@alias Puddle.Blur {sigma: number, factor: integer, level?: integer, gain?: number, mirrorAt?: number[]}

local plan = {}

---@type fun(frame: Puddle.Frame, rows: number): integer[] For a map that needs `rows` rows.
function plan.mapSize(frame, rows)
  local plane = frame.plane
  local wanted = plane.enabled and rows * 3 / plane.scale or rows
  local up = plane.enabled and wanted / plane.flatten or wanted
  return {maths.clamp(math.ceil(wanted * frame.aspect), 1, frame.width), maths.clamp(math.ceil(up), 1, frame.height)}
end

---@type fun(frame: Puddle.Frame, draw: Puddle.Draw): Puddle.Draw Gives a draw the water plane.
function plan.onPlane(frame, draw)
  local plane, uniforms = frame.plane, draw.uniforms
  uniforms.aspect = frame.aspect
  if plane.enabled then
    draw.defines.PLANE = true
    uniforms.planeHorizon = plane.horizon
    uniforms.planeAlong = {maths.towards(plane.roll)}
    uniforms.planeFlatten = plane.flatten
    uniforms.planeScale = plane.scale
  end
  return draw
end

---@type fun(target: Puddle.Target, source: Puddle.Sampled, defines?: table): Puddle.Pass
function plan.copy(target, source, defines)
  local draw = {fragment = "copy.frag", defines = defines or {}, uniforms = {}, inputs = {source = source}}
  return {target = target, draws = {draw}}
end

-- A Gaussian blur, across and then up. Sigma is in pixels, of which a texel of the target spans `factor`.
---@type fun(passes: Puddle.Pass[], source: Puddle.Target, target: Puddle.Target, blur: Puddle.Blur)
function plan.addBlur(passes, source, target, blur)
  -- Shrinking, and reading bilinearly, have blurred a little already.
  local left = blur.factor == 1 and blur.sigma or math.sqrt((blur.sigma / blur.factor) ^ 2 - 1 / 12 - 1 / 6)
  ---@type fun(from: Puddle.Target, step: number[], level: integer, gain: number): Puddle.Draw
  local function half(from, step, level, gain)
    return {
      fragment = "blur.frag",
      defines = {BLUR_MIRRORS = blur.mirrorAt ~= nil},
      uniforms = {
        blurStep = step,
        blurLevel = level,
        blurGain = gain,
        blurSigma = math.max(left, 0.15),
        blurExtent = blur.mirrorAt,
      },
      inputs = {source = from},
    }
  end
  local across = {name = target.name .. ".across", size = target.size, format = source.format, repeats = source.repeats}
  maths.append(passes, {
    {target = across, draws = {half(source, {1 / target.size[1], 0}, blur.level or 0, 1)}},
    {target = target, draws = {half(across, {0, 1 / target.size[2]}, 0, blur.gain or 1)}},
  })
end

---@type fun(settings: table, frame: Puddle.Frame): Puddle.Pass[], Puddle.Draw The maps, and the last draw.
function plan.frame(settings, frame)
  local scene, passes = settings.scene, {}
  local composite = plan.onPlane(frame, {
    vertex = "composite.vert",
    fragment = "composite.frag",
    defines = {EDGE_MIRRORS = scene.edge == "mirror", STRAIGHT_ALPHA = scene.alpha, OVER_BACKGROUND = not scene.alpha},
    uniforms = {sceneRect = {0, 0, 1, 1}, outputRect = {0, 0, 1, 1}, background = maths.rgb(scene.background)},
    inputs = {scene = frame.scene},
  })
  for _, name in ipairs({"ripple", "rain", "noise", "bloom"}) do
    local effect = settings[name]
    if effect then
      local maps, hook = require(here .. name)(effect, frame)
      maths.append(passes, maps)
      for part, entries in pairs(hook) do
        for key, value in pairs(entries) do composite[part][key] = value end
      end
      composite.inputs[name .. "Mask"] = effect.mask and {name = effect.mask}
    end
  end
  return passes, composite
end

return plan
