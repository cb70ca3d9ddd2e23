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
  local maze, falls = grid(settings.side, settings.side, "."), {}
  for line in text:gmatch("([^\n]*)\n") do
    local x, y = line:match("^%s*(%d+)%s*,%s*(%d+)%s*$")
    x, y = tonumber(x), tonumber(y)
    if x and not maze:at(x, y) then
      return nil, ("%s is off the square; its side is %d, unless --set side=N gives another")
        :format(line, settings.side)
    elseif x then
      falls[#falls + 1] = { x, y }
      if #falls <= settings.fallen then maze[y][x] = "#" end
    elseif line:find("%S") then
      return nil, ("after %d points comes '%.40s', which is no X,Y"):format(#falls, line)
    end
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

local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

-- Digs a maze without loops, whose rooms are where x and y are even. It gives the walls, in the
-- order in which the digging passed them.
local function dig(made)
  local passed, is_passed, trail = {}, grid(made.width, made.height, false), { { 0, 0 } }
  made[0][0] = "."
  while #trail > 0 do
    local x, y = table.unpack(trail[#trail])
    local choices = {}
    for _, way in ipairs(ways) do
      if made:at(x + 2 * way[1], y + 2 * way[2]) == "#" then choices[#choices + 1] = way end
      for turned = 0, 1 do
        local near_x, near_y = x + way[1] - turned * way[2], y + way[2] + turned * way[1]
        if is_passed[near_y][near_x] == false then
          is_passed[near_y][near_x], passed[#passed + 1] = true, { near_x, near_y }
        end
      end
    end
    if #choices == 0 then
      trail[#trail] = nil
    else
      local dx, dy = table.unpack(pick(choices))
      made[y + dy][x + dx], made[y + 2 * dy][x + 2 * dx] = ".", "."
      trail[#trail + 1] = { x + 2 * dx, y + 2 * dy }
    end
  end
  local walls = {}
  for _, at in ipairs(passed) do
    if made[at[2]][at[1]] == "#" then walls[#walls + 1] = at end
  end
  return walls
end

local function shuffle(list, first, last)
  for i = first, last do
    local other = math.random(i, last)
    list[i], list[other] = list[other], list[i]
  end
end

-- The first real bytes are the walls of a maze, a region at a time, and the rest fall on its
-- corridors. Merely legal ones fall anywhere.
function rules.generate(_, _, is_real, settings)
  local side = settings.side
  local has_maze = is_real and side % 2 == 1
  local made = grid(side, side, has_maze and "#" or ".")
  local falls = has_maze and dig(made) or {}
  local walls, early = #falls, math.min(settings.fallen, #falls)
  for x, y, tile in made:cells() do
    if tile == "." and x + y > 0 and x + y < 2 * side - 2 then falls[#falls + 1] = { x, y } end
  end
  shuffle(falls, 1, early)
  shuffle(falls, early + 1, walls)
  shuffle(falls, walls + 1, #falls)
  return { falls = table.move(falls, 1, math.min(side * side * 3450 // 5041, #falls), 1, {}) }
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
