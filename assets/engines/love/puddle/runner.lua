-- Carries a plan out with love.graphics. Maps and textures have their bottom row first.
local folder = (...):match("^(.*%.)"):gsub("%.", "/")

---@alias Puddle.Program {shader: love.Shader, widths: table<string, integer>}

---@class Puddle.Runner
---@field textures table<string, love.Texture> The maps, and the files in textures/, by name.
---@field shapes table<string, string> What each map was made as.
local Runner = {}
Runner.__index = Runner

local programs = {} ---@type table<string, Puddle.Program>
local grids = {} ---@type table<string, love.Mesh>

---@type fun(draw: Puddle.Draw): Puddle.Program
local function programFor(draw)
  local lines = {}
  for name, value in pairs(draw.defines) do
    if value then lines[#lines + 1] = ("#define %s %s\n"):format(name, value == true and "" or value) end
  end
  table.sort(lines)
  local header, vertex = table.concat(lines), draw.vertex or "quad.vert"
  local key = vertex .. draw.fragment .. header
  if not programs[key] then
    local sources, widths = {}, {}
    for i, name in ipairs({vertex, draw.fragment}) do
      sources[i] = assert(love.filesystem.read(folder .. "shaders/" .. name)):gsub("\n", "\n" .. header, 1)
      for kind, uniform in sources[i]:gmatch("uniform (%w+) (%w+)") do
        widths[uniform] = tonumber(kind:match("vec(%d)")) or 1
      end
    end
    programs[key] = {shader = love.graphics.newShader(sources[1], sources[2]), widths = widths}
  end
  return programs[key]
end

---@type fun(columns: integer, rows: integer): love.Mesh Its vertices' places run over 0..1.
local function gridOf(columns, rows)
  local key = columns .. "x" .. rows
  if not grids[key] then
    local corners = {}
    for cell = 0, columns * rows - 1 do
      for _, at in ipairs({{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) do
        corners[#corners + 1] = {(cell % columns + at[1]) / columns, (math.floor(cell / columns) + at[2]) / rows}
      end
    end
    grids[key] = love.graphics.newMesh({{"VertexPosition", "float", 2}}, corners, "triangles", "static")
  end
  return grids[key]
end

-- LÖVE refuses a uniform that the compiler has dropped, and wants each vector as a table.
---@type fun(program: Puddle.Program, name: string, value: number|number[]|love.Texture)
local function send(program, name, value)
  if not program.shader:hasUniform(name) then return end
  if type(value) ~= "table" then return program.shader:send(name, value) end
  local width, items = program.widths[name], {}
  for first = 1, #value, width do
    items[#items + 1] = width == 1 and value[first] or {unpack(value, first, first + width - 1)}
  end
  program.shader:send(name, unpack(items))
end

---@return Puddle.Runner
function Runner.new() return setmetatable({textures = {}, shapes = {}}, Runner) end

---@type fun(self: Puddle.Runner, name: string): love.Texture
function Runner:texture(name)
  if not self.textures[name] then
    local upright = love.image.newImageData(folder .. "textures/" .. name)
    local width, height = upright:getDimensions()
    local flipped = love.image.newImageData(width, height)
    for y = 0, height - 1 do flipped:paste(upright, 0, y, 0, height - 1 - y, width, 1) end
    self.textures[name] = love.graphics.newImage(flipped, {linear = true, mipmaps = true})
  end
  return self.textures[name]
end

---@type fun(self: Puddle.Runner, draw: Puddle.Draw) Into the current canvas, with the current blend mode.
function Runner:draw(draw)
  local program = programFor(draw)
  if draw.instances == 0 then return end
  for name, value in pairs(draw.uniforms) do send(program, name, value) end
  for sampler, input in pairs(draw.inputs) do
    local texture = self:texture(input.name)
    texture:setWrap(input.repeats and "repeat" or "clamp")
    texture:setFilter("linear")
    texture:setMipmapFilter(input.mipmaps and "linear" or nil)
    send(program, sampler, texture)
  end
  love.graphics.setShader(program.shader)
  love.graphics.drawInstanced(gridOf(unpack(draw.cells or {1, 1})), draw.instances or 1)
end

---@type fun(self: Puddle.Runner, pass: Puddle.Pass)
function Runner:run(pass)
  local map = pass.target
  local settings = {format = map.format, mipmaps = map.mipmaps and "manual" or "none", dpiscale = 1}
  local shape = table.concat({map.size[1], map.size[2], settings.format, settings.mipmaps}, " ")
  if self.shapes[map.name] ~= shape then
    if self.textures[map.name] then self.textures[map.name]:release() end
    self.textures[map.name] = love.graphics.newCanvas(map.size[1], map.size[2], settings)
    self.shapes[map.name] = shape
  end
  local canvas = self.textures[map.name] --[[@as love.Canvas]]
  love.graphics.setCanvas(canvas)
  if pass.clear then love.graphics.clear(0, 0, 0, 0) end
  for _, draw in ipairs(pass.draws) do
    love.graphics.setBlendMode(draw.adds and "add" or "replace", "premultiplied")
    self:draw(draw)
  end
  if map.mipmaps then
    love.graphics.setCanvas()
    canvas:generateMipmaps()
  end
end

return Runner
