-- Bloom: shrink what will bleed, and blur it.
local here = (...):match("^(.*%.)")
local maths = require(here .. "maths")
local plan = require(here .. "plan")

---@type fun(bloom: table, frame: Puddle.Frame): Puddle.Pass[], Puddle.Hook
return function(bloom, frame)
  local sigma = bloom.radius * frame.height
  local factor = maths.clamp(2 * math.floor(sigma / 2), 1, 32)
  local size = {math.ceil(frame.width / factor), math.ceil(frame.height / factor)}
  local extent = {frame.width / (size[1] * factor), frame.height / (size[2] * factor)}
  local inverse = bloom.mode == "inverse"
  local stride = inverse and bloom.cutoff == 1 and factor > 1 and 2 or 1
  local weave = factor % (2 * stride) == 0 and 2 or 1 -- see the shader
  local mode = inverse and "BLOOM_INVERSE" or "BLOOM_NORMAL"

  local woven = {name = "bloom.woven", size = {size[1] * weave, size[2] * weave}, format = "rgba16f"}
  local shrunk = {name = "bloom.shrunk", size = size, format = "rgba16f"}
  local map = {name = "bloom", size = size, format = "rgba8"}
  local shrink = {
    fragment = "bloom/shrink.frag",
    defines = {[mode] = true, BLOOM_FACTOR = factor, BLOOM_STRIDE = stride, BLOOM_WEAVE = weave},
    uniforms = {
      bloomPixel = {1 / frame.width, 1 / frame.height},
      bloomThreshold = bloom.threshold,
      bloomCutoff = bloom.cutoff,
    },
    inputs = {scene = frame.scene},
  }
  local passes = {{target = woven, draws = {shrink}}, plan.copy(shrunk, woven)}
  local gain = bloom.intensity * (inverse and bloom.threshold or 1)
  plan.addBlur(passes, shrunk, map, {sigma = sigma, factor = factor, gain = gain, mirrorAt = extent})
  return passes, {defines = {[mode] = true}, uniforms = {bloomExtent = extent}, inputs = {bloomMap = map}}
end
