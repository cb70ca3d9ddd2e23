-- The moves of a script. One whose name is no direction has no step, which is right for "wait" and
-- a trap for "North". A script may also work out the step of "North" itself. So a name that looks
-- like a direction is refused once the script is seen to rely on its dx or dy.

local spelling = ...

local compass = {
  east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 }, north = { 0, -1 },
  right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 }, up = { 0, -1 },
  ["south-east"] = { 1, 1 }, ["south-west"] = { -1, 1 },
  ["north-west"] = { -1, -1 }, ["north-east"] = { 1, -1 },
}

local other_names = {
  east = "e >", south = "s v", west = "w <", north = "n ^",
  right = "r", down = "d", left = "l", up = "u",
  ["south-east"] = "se dr eastsouth downright rightdown",
  ["south-west"] = "sw dl westsouth downleft leftdown",
  ["north-west"] = "nw ul westnorth upleft leftup",
  ["north-east"] = "ne ur eastnorth upright rightup",
}

local function direction_like(name)
  local word = name:lower():gsub("[-_ ]", ""):gsub("wards?$", "")
  for direction, others in next, other_names do
    if word == direction or (" " .. others .. " "):find(" " .. word .. " ", 1, true) then
      return direction
    end
  end
  local near = spelling.nearest(word, compass)
  return near and near:byte() == word:byte() and near -- but "rest" is no slip for "west"
end

-- The direction that was meant, if no other move goes that way.
local function missing_direction(name, moves)
  local meant = not compass[name] and direction_like(name)
  for _, move in ipairs(meant and moves or {}) do
    if move.dx == compass[meant][1] and move.dy == compass[meant][2] then return nil end
  end
  return meant
end

local guard = spelling.guard("a move")
local doubts = {} -- by the number of the move
local relied_on -- the doubt whose step has been read in this call

local function refuse(doubt)
  local fault = ("the move '%s' is no direction, so its dx and dy are 0"):format(doubt.name)
  spelling.refuse(doubt.name, fault, doubt.meant)
end

local function doubtful_move(name, number, meant)
  local is_told_apart = spelling.is_mentioned_twice(name) or spelling.is_read("number")
  doubts[number] = { name = name, meant = meant }
  return setmetatable({ name = name, number = number }, {
    __index = function(move, key)
      if key ~= "dx" and key ~= "dy" then return guard.__index(move, key) end
      if not is_told_apart then refuse(doubts[number]) end
      relied_on = doubts[number]
      return 0
    end,
  })
end

local function move_from(given, number)
  if type(given) == "string" then
    local step = compass[given] or { 0, 0 }
    return { name = given, number = number, dx = step[1], dy = step[2] }
  end
  local dx, dy = table.unpack(type(given) == "table" and given or {})
  if math.type(dx) ~= "integer" or math.type(dy) ~= "integer" then
    error("each of 'moves' must be a string, or a step such as { 1, 2 }", 0)
  end
  return { name = given.name or ("%+d,%+d"):format(dx, dy), number = number, dx = dx, dy = dy }
end

-- From a list of them, or from their count. It gives a list for the script, and one for C.
local function moves_named(given)
  local plain, guarded = {}, {}
  for number = 1, math.min(math.tointeger(given) or #given, 1000) do
    plain[number] = move_from(type(given) == "table" and given[number] or tostring(number), number)
  end
  for number, move in ipairs(plain) do
    local meant = type(given) == "table" and move.dx == 0 and move.dy == 0
      and missing_direction(move.name, plain)
    guarded[number] = meant and doubtful_move(move.name, number, meant) or setmetatable(move, guard)
  end
  return guarded, plain
end

-- A `step` that refuses a doubtful move which has gone by its dx and dy, and so nowhere.
local function watched(step)
  if not next(doubts) then return step end
  local function passed_on(x, y, cost, next_x, next_y, ...)
    if relied_on and cost and next_x == x and next_y == y then refuse(relied_on) end
    relied_on = nil
    return cost, next_x, next_y, ...
  end
  return function(maze, move, x, y, ...) return passed_on(x, y, step(maze, move, x, y, ...)) end
end

return { named = moves_named, watched = watched }
