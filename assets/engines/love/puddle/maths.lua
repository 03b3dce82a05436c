-- Arithmetic, time and the water plane.

---@class Puddle.Plane
---@field enabled boolean
---@field horizon number
---@field roll number
---@field flatten number
---@field scale number

---@class Puddle.Frame All that an effect may know of the frame being drawn.
---@field seconds number
---@field period number Everything repeats after this long; 0 is never.
---@field width integer In pixels.
---@field height integer
---@field aspect number
---@field plane Puddle.Plane
---@field scene Puddle.Sampled
---@field sizeOfTexture fun(name: string): integer, integer

local maths = {TAU = 2 * math.pi}

---@type fun(x: number, low: number, high: number): number
function maths.clamp(x, low, high) return math.min(math.max(x, low), high) end

---@type fun(x: number): number
function maths.sign(x) return x > 0 and 1 or x < 0 and -1 or 0 end

---@type fun(x: number): number Halves go away from zero.
function maths.round(x) return maths.sign(x) * math.floor(math.abs(x) + 0.5) end

---@type fun(x: number, y: number): number
function maths.length(x, y) return math.sqrt(x * x + y * y) end

---@type fun(degrees: number): number, number
function maths.towards(degrees) return math.cos(math.rad(degrees)), math.sin(math.rad(degrees)) end

---@type fun(color: string): number[] From "#rrggbb".
function maths.rgb(color)
  local r, g, b = color:match("^#(%x%x)(%x%x)(%x%x)$")
  return {tonumber(r, 16) / 255, tonumber(g, 16) / 255, tonumber(b, 16) / 255}
end

---@type fun(list: any[], items: any[])
function maths.append(list, items)
  for _, item in ipairs(items) do list[#list + 1] = item end
end

---@type fun(seconds: number, period: number): number The seconds since the loop last began.
function maths.wrapped(seconds, period)
  if period == 0 then return seconds end
  local within = maths.round(seconds % period * 1e6) / 1e6
  return within > period - 1e-6 and 0 or within
end

---@type fun(frame: Puddle.Frame, rate: number): number The nearest rate that closes the loop.
function maths.fitted(frame, rate)
  if frame.period == 0 then return rate end
  return maths.sign(rate) * math.max(maths.round(math.abs(rate) * frame.period), 1) / frame.period
end

---@type fun(frame: Puddle.Frame, rate: number): number The cycles made by now.
function maths.cycles(frame, rate) return maths.fitted(frame, rate) * maths.wrapped(frame.seconds, frame.period) end

---@type fun(frame: Puddle.Frame, u: number, v: number): number?, number? Nothing lies above the horizon.
function maths.toPlane(frame, u, v)
  local plane = frame.plane
  if not plane.enabled then return u * frame.aspect, v end
  local cos, sin = maths.towards(plane.roll)
  local x, y = (u - 0.5) * frame.aspect, v - plane.horizon
  local below = x * sin - y * cos
  if below <= 0 then return nil end
  local away = plane.horizon / below
  return (x * cos + y * sin) * away / plane.scale, (away - 1) * plane.horizon / plane.flatten / plane.scale
end

return maths
