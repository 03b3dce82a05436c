-- Prints the plan for each argument CASE,TIME,WIDTH,HEIGHT,ASPECT, as plans_test.cpp reads it.
local function text(value)
  if type(value) ~= "table" then return ("%.17g"):format(value == true and 1 or value or 0) end
  local parts = {}
  for i, item in ipairs(value) do parts[i] = text(item) end
  return table.concat(parts, " ")
end

local function fact(what, value) print(what .. ": " .. text(value)) end

local function printDraw(where, draw)
  fact(("%s %s %s"):format(where, draw.vertex or "quad.vert", draw.fragment),
    {draw.cells or {1, 1}, draw.instances or 1, draw.adds or 0})
  for name, value in pairs(draw.defines) do
    if value then fact(where .. " define " .. name .. (value == true and "" or " " .. value), {}) end
  end
  for name, value in pairs(draw.uniforms) do fact(where .. " " .. name, value) end
  for sampler, input in pairs(draw.inputs) do
    fact(("%s %s reads %s"):format(where, sampler, input.name:match("%.png$") and "picture" or input.name),
      {input.repeats or 0, input.mipmaps or 0})
  end
end

for i = 2, #arg do
  local name, time, width, height, aspect = arg[i]:match("(.*),(.*),(.*),(.*),(.*)")
  local moment = name .. "@" .. time
  local puddle = require(name .. ".puddle").new(tonumber(width), tonumber(height))
  puddle.time, puddle.scene.aspect = tonumber(time), tonumber(aspect)
  local passes, composite = puddle:plan()
  for _, pass in ipairs(passes) do
    local map = pass.target
    fact(("%s %s %s"):format(moment, map.name, map.format), {map.size, map.mipmaps or 0, pass.clear or 0})
    for n, draw in ipairs(pass.draws) do printDraw(("%s %s/%d"):format(moment, map.name, n - 1), draw) end
  end
  printDraw(moment .. " output/0", composite)
  if puddle.floor then
    for uniform, value in pairs(puddle:floorUniforms()) do fact(moment .. " " .. uniform, value) end
    fact(moment .. " floor", {puddle:floorHeight(1.5, -2), puddle:floorSlope(1.5, -2)})
    love.graphics.newShader("#pragma language glsl3\n" .. love.filesystem.read(name .. "/puddle/floor_height.glsl")
      .. "vec4 position(mat4 m, vec4 p) { return vec4(floorSlope(p.xy), floorHeight(p.xy), 1.0); }")
  end
end
love.event.quit()
