-- Bytes fall on a square, one at each point of a list, and block its tiles. Part 1 asks for the
-- fewest steps from the top left to the bottom right once the first of them have fallen. Part 2
-- asks for the point of the byte that cuts the last path.

local rules = {
  summary = "fewest steps past fallen bytes, and the byte that cuts the way",
  source = "Advent of Code 2024, day 18 (Eric Wastl)",
  tiles = ".#",
  walls = "#",
  settings = { side = 71, fallen = 1024 },
  solvable = true,
  real_size = { 71, 71 },
}

function rules.parse(text, settings)
  local side, falls = settings.side, {}
  local maze = grid(side, side, ".")
  for across, down, rest in text:gmatch(" *(%d*),? *(%d*) *([^\n]*)\n") do
    local x, y, line = tonumber(across), tonumber(down), #falls + 1
    if not (x and y and rest == "") then return nil, ("line %d is no X,Y"):format(line) end
    if x >= side or y >= side then
      return nil, ("line %d is off the square, whose side is %d; --set side=N changes that")
        :format(line, side)
    end
    falls[line] = { x, y }
    if line <= settings.fallen then maze[y][x] = "#" end
  end
  maze.falls = falls
  return maze
end

function rules.write(maze)
  local points = {}
  for i, at in ipairs(maze.falls) do points[i] = at[1] .. "," .. at[2] .. "\n" end
  return table.concat(points)
end

function rules.starts()
  return { { 0, 0 } }
end

function rules.step(maze, move, x, y)
  x, y = x + move.dx, y + move.dy
  if maze[y][x] == "." then return 1, x, y end
end

function rules.is_goal(maze, x, y)
  return x == maze.width - 1 and y == maze.height - 1
end

-- A path lasts until its first byte falls. Let a tile cost the more the sooner it is hit: then the
-- path whose dearest tile is cheapest lasts longest, and that tile's byte is the one.
local function place_of_blocker(maze)
  local count, prices = #maze.falls, grid(maze.width, maze.height, 0)
  for i = count, 1, -1 do prices[maze.falls[i][2]][maze.falls[i][1]] = count + 1 - i end
  local function step(_, move, x, y)
    x, y = x + move.dx, y + move.dy
    return prices[y][x], x, y
  end
  local goal = search(nil, { step = step, objective = "max", limit = "goal" }).goal
  return count + 1 - goal.cost, goal
end

local function blocker(maze)
  local place, last_path = place_of_blocker(maze)
  return maze.falls[place], last_path
end

rules.parts = { {}, { answer = blocker } }

rules.habits = {
  {
    breach = "has too few bytes, a byte twice, or one in the first or the last corner",
    holds = function(maze)
      local side = maze.width
      local is_taken = { [0] = true, [side * side - 1] = true }
      for _, at in ipairs(maze.falls) do
        if is_taken[at[2] * side + at[1]] then return false end
        is_taken[at[2] * side + at[1]] = true
      end
      return #maze.falls > maze.settings.fallen
    end,
  },
}

-- Real programs have both settings in their source.
function rules.vary(maze)
  return maze.settings
end

local function shuffle(list, first, last)
  for i = first, last do
    local other = math.random(i, last)
    list[i], list[other] = list[other], list[i]
  end
  return list
end

local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

-- Digs a maze without loops, whose rooms are where x and y are even, and lists them as it goes.
local function dig(made, rooms, x, y)
  made[y][x], rooms[#rooms + 1] = ".", { x, y }
  for _, way in ipairs(shuffle({ table.unpack(ways) }, 1, 4)) do
    local dx, dy = way[1], way[2]
    if made:at(x + 2 * dx, y + 2 * dy) == "#" then
      made[y + dy][x + dx] = "."
      dig(made, rooms, x + 2 * dx, y + 2 * dy)
    end
  end
  return rooms
end

-- After the walls, the other tiles fall in any order, but for the first corner and the last.
local function add_the_rest(made, falls, count)
  local rest = made:find_all(".")
  shuffle(rest, 2, #rest - 1)
  return table.move(rest, 2, math.min(count - #falls + 1, #rest - 1), #falls + 1, falls)
end

-- The first real bytes are the walls of a maze, a region at a time. In all there are 3,450.
local function real_falls(side, fallen)
  local made, falls = grid(side, side, "#"), {}
  for _, room in ipairs(dig(made, {}, 0, 0)) do
    for corner = 1, 3 do
      local x, y = room[1] + corner % 2, room[2] + corner // 2
      if made[y][x] == "#" then falls[#falls + 1] = { x, y } end
    end
  end
  shuffle(falls, 1, math.min(fallen, #falls))
  shuffle(falls, fallen + 1, #falls)
  return add_the_rest(made, falls, math.max(side * side * 3450 // 5041, fallen + 1))
end

-- A wall from each side makes a path double back. The tip of one is the last byte of part 1, and
-- that of the other comes next, so that it matters just how many have fallen.
local function legal_falls(side, fallen)
  local made, falls = grid(side, side, "."), {}
  local length = side > 4 and math.random(side // 2, side - 2) or 0
  for x = 0, length - 1 do
    for _, at in ipairs({ { x, side // 3 }, { side - 1 - x, side - 1 - side // 3 } }) do
      made[at[2]][at[1]], falls[#falls + 1] = "#", at
    end
  end
  add_the_rest(made, falls, math.max(side * side // 2, fallen + 1))
  if length > 0 and fallen > 2 * length and falls[fallen + 1] then
    table.insert(falls, fallen + 1, table.remove(falls, 2 * length))
    table.insert(falls, fallen, table.remove(falls, 2 * length - 1))
  end
  return falls
end

function rules.generate(_, _, is_real, settings)
  local falls_of = is_real and settings.side % 2 == 1 and real_falls or legal_falls
  return { falls = falls_of(settings.side, settings.fallen) }
end

rules.examples = {
  { answers = { 22, "6,1" }, settings = { side = 7, fallen = 12 }, text = [[
5,4
4,2
4,5
3,0
2,1
6,3
2,4
1,5
0,6
3,3
2,6
5,1
1,2
5,5
2,5
6,5
1,4
0,4
6,4
1,1
6,1
1,0
0,5
1,6
2,0
]] },
}

local function byte_near_blocker(offset)
  return function(maze) return maze.falls[place_of_blocker(maze) + offset] end
end

rules.mistakes = {
  {
    name = "byte-before",
    cause = "it gives the last byte that leaves a path",
    fix = "If the first n bytes are the fewest that block, the one to give is the nth.",
    in_part = 2,
    answer = byte_near_blocker(-1),
  },
  {
    name = "byte-after",
    cause = "it gives the byte after the one that cuts the path",
    fix = "If the first n bytes are the fewest that block, the one to give has the index n - 1.",
    in_part = 2,
    answer = byte_near_blocker(1),
  },
  {
    name = "row-first",
    cause = "the point is given as y,x",
    fix = "Give the point as it stands in the input.",
    in_part = 2,
    answer = function(maze)
      local at = blocker(maze)
      return at and { at[2], at[1] }
    end,
  },
}

return rules
