-- Exported by Puddle. Wraps a game's drawing in its effects; README.md says how to use it.
local here = (...):gsub("%.init$", ""):gsub("/", ".") .. "."
local Runner = require(here .. "runner")
local maths = require(here .. "maths")
local plan = require(here .. "plan")
local preset = require(here .. "preset")

local MOST_ADDED_DROPS = 192 -- an older one cannot show

---@class Puddle
---@field time number
---@field loop number
---@field scene {background: string, edge: string, alpha?: boolean, aspect?: number}
---@field plane Puddle.Plane
---@field ripple? table Each effect that was exported has its parameters under its name.
---@field rain? table
---@field noise? table
---@field bloom? table
---@field floor? table
---@field private world love.Canvas
---@field private runner Puddle.Runner
local Puddle = {}
Puddle.__index = Puddle
for name, method in pairs(preset.floor and require(here .. "floor") or {}) do Puddle[name] = method end

---@generic T
---@param value T
---@return T
local function copyOf(value)
  if type(value) ~= "table" then return value end
  local copy = {}
  for key, item in pairs(value) do copy[key] = copyOf(item) end
  return copy
end

---@type fun(width?: integer, height?: integer): Puddle By default, of the window's size.
function Puddle.new(width, height)
  local self = setmetatable(copyOf(preset), Puddle)
  self.runner = Runner.new()
  self:resize(width or love.graphics.getWidth(), height or love.graphics.getHeight())
  return self
end

---@type fun(self: Puddle, width: integer, height: integer)
function Puddle:resize(width, height)
  if self.world then self.world:release() end
  self.world = love.graphics.newCanvas(math.max(width, 1), math.max(height, 1))
  self.runner.textures.world = self.world
end

---@type fun(self: Puddle, dt: number)
function Puddle:update(dt) self.time = self.time + dt end

---@type fun(self: Puddle, list: "emitted"|"trailed", x: number, y: number, aim?: Puddle.Aim)
function Puddle:addDrop(list, x, y, aim)
  if not self.ripple then return end
  local drop, drops = copyOf(aim or {}), self.ripple[list] or {}
  drop.time, drop.x, drop.y = self.time, x / self.world:getWidth(), 1 - y / self.world:getHeight()
  if #drops == MOST_ADDED_DROPS then table.remove(drops, 1) end
  drops[#drops + 1] = drop
  self.ripple[list] = drops
end

---@type fun(self: Puddle, x: number, y: number, aim?: Puddle.Aim) In pixels, from the top left.
function Puddle:emit(x, y, aim) self:addDrop("emitted", x, y, aim) end

---@type fun(self: Puddle, x: number, y: number)
function Puddle:trail(x, y) self:addDrop("trailed", x, y) end

---@type fun(self: Puddle): number[] scene.background, as a colour for LÖVE.
function Puddle:background()
  local r, g, b = unpack(maths.rgb(self.scene.background))
  return {r, g, b, 1}
end

---@type fun(self: Puddle): Puddle.Frame
function Puddle:frame()
  local width, height = self.world:getPixelDimensions()
  return {
    seconds = self.time,
    period = self.loop,
    width = width,
    height = height,
    aspect = self.scene.aspect or width / height,
    plane = self.plane,
    scene = {name = "scene", repeats = self.scene.edge == "repeat"},
    sizeOfTexture = function(name) return self.runner:texture(name):getDimensions() end,
  }
end

---@type fun(self: Puddle): Puddle.Pass[], Puddle.Draw
function Puddle:plan() return plan.frame(self, self:frame()) end

-- Calls drawWorld(...), and draws the result with the effects. The graphics state is left as it was.
---@type fun(self: Puddle, drawWorld: fun(...), ...)
function Puddle:draw(drawWorld, ...)
  local graphics = love.graphics
  graphics.push("all")
  graphics.setCanvas({self.world, stencil = true})
  graphics.origin()
  graphics.setScissor()
  graphics.clear(self.scene.alpha and {0, 0, 0, 0} or {graphics.getBackgroundColor()})
  drawWorld(...)

  graphics.reset()
  local scene = {name = "scene", size = {self.world:getPixelDimensions()}, format = "rgba8"}
  self.runner:run(plan.copy(scene, {name = "world"}, {FROM_GAME = true}))
  local passes, composite = self:plan()
  for _, pass in ipairs(passes) do self.runner:run(pass) end
  graphics.pop()

  graphics.push("all")
  graphics.scale(self.world:getDimensions())
  graphics.setBlendMode(self.scene.alpha and "alpha" or "replace")
  composite.defines.TO_GAME = true
  self.runner:draw(composite)
  graphics.pop()
end

return Puddle
