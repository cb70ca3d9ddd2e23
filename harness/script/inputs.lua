-- Inputs that are texts: a script's `parse` and `write`, and the fields that a function is given.

local spelling, _, mazes = ...

local inputs = {}

-- Both names may be a script's own helpers, unless it has the pair or never calls its `parse`.
function inputs.is_text(rules)
  if type(rules.parse) ~= "function" then return false end
  if type(rules.write) == "function" then return true end
  if not spelling.is_read("parse") then
    error("'parse' needs a 'write', which gives the text of a maze", 0)
  end
  return false
end

-- What it refuses is the fault of the input, so the message names no line of the script.
function inputs.parse(rules, text, settings)
  local maze, why = rules.parse(text, settings)
  if not maze then error(type(why) == "string" and why or "parse gave nothing", 0) end
  if not mazes.is_maze(maze) then
    spelling.blame(rules.parse, "parse must give a grid() or an endless()")
  end
  if mazes.is_endless(maze) and rules.marks then
    spelling.blame(rules.parse, "'marks' cannot be counted in an endless world")
  elseif not mazes.is_endless(maze) and math.min(maze.width, maze.height) < 1 then
    spelling.blame(rules.parse, "parse made a grid with no tiles; let it refuse such an input")
  end
  maze.settings = settings
  return maze
end

function inputs.write(rules, maze)
  local text = rules.write(maze)
  if math.type(text) == "integer" then text = tostring(text) end
  if type(text) ~= "string" then spelling.blame(rules.write, "write must give a string") end
  return text
end

-- The first line with a word or a number that `write` does not give back, and that word; or nil.
function inputs.first_lost(rules, text, maze)
  local kept, number = {}, 0
  for word in inputs.write(rules, maze):gmatch("%w+") do kept[tonumber(word) or word] = true end
  for line in text:gmatch("([^\n]*)\n") do
    number = number + 1
    for word in line:gmatch("%w+") do
      if not kept[tonumber(word) or word] then return number, word end
    end
  end
end

local function json_of(value, depth)
  if depth > 8 then error("a field for a function has lists more than 8 deep", 0) end
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  end
  if not value or value == true or math.type(value) and value - value == 0 then
    return tostring(value or false)
  end
  if type(value) ~= "table" then
    error(("a field for a function cannot hold %s"):format(math.type(value) and value or
      "a " .. type(value)), 0)
  end
  if value[0] == nil and #value == 0 and next(value) then
    error("a field for a function must be made of lists, whose items have no names", 0)
  end
  local items = {}
  for i = value[0] == nil and 1 or 0, mazes.is_maze(value) and value.height - 1 or #value do
    items[#items + 1] = json_of(value[i], depth + 1)
  end
  return "[" .. table.concat(items, ",") .. "]"
end

function inputs.field_as_json(maze, name)
  if rawget(maze, name) == nil then error(("parse sets no field '%s'"):format(name), 0) end
  return json_of(maze[name], 0)
end

return inputs
