-- A hike goes from the gap in the top row to the gap in the bottom one, and never onto a tile
-- twice. How many steps has the longest? In part 1 the step after a slope must follow its arrow.
--
-- No certificate is known for a longest path, so this tries every one, and its answer is computed
-- and not proved.

local rules = {
  summary = "the longest hike that uses no tile twice",
  source = "Advent of Code 2023, day 23 (Eric Wastl)",
  tiles = "#.>v<^",
  walls = "#",
  parts = { { slopes = ">v<^" }, { slopes = "" } },
  solvable = true,
  real_size = { 141, 141 },
}

local ways = { { 1, 0, ">" }, { 0, 1, "v" }, { -1, 0, "<" }, { 0, -1, "^" } }

local function is_open(maze, x, y)
  return (maze[y][x] or "#") ~= "#"
end

local function gaps_in_row(maze, y)
  local gaps = {}
  for x = 0, maze.width - 1 do gaps[#gaps + 1] = is_open(maze, x, y) and x or nil end
  return gaps
end

local function count_neighbours(maze, x, y)
  local count = 0
  for _, way in ipairs(ways) do
    if is_open(maze, x + way[1], y + way[2]) then count = count + 1 end
  end
  return count
end

local function may_leave(maze, x, y, way)
  local tile = maze[y][x]
  return is_open(maze, x + way[1], y + way[2])
    and (tile == way[3] or not maze.part.slopes:find(tile, 1, true))
end

-- The fork at the far end of a corridor, and the steps to it; or nil.
local function follow(maze, forks, x, y, way)
  for steps = 1, math.huge do
    if not way or not may_leave(maze, x, y, way) then return nil end
    local came = way
    x, y, way = x + came[1], y + came[2], nil
    if forks[y][x] then return forks[y][x], steps end
    for _, other in ipairs(ways) do
      local is_back = other[1] == -came[1] and other[2] == -came[2]
      if not is_back and is_open(maze, x + other[1], y + other[2]) then way = other end
    end
  end
end

-- The two gaps count as forks. Each is a list of corridors: the far fork, the steps, and so on.
local function find_forks(maze)
  local forks, last = grid(maze.width, maze.height), maze.height - 1
  for x, y in maze:cells() do
    if is_open(maze, x, y) and (y == 0 or y == last or count_neighbours(maze, x, y) > 2) then
      forks[y][x] = { longest_entry = 0, is_used = false }
    end
  end
  for x, y, fork in forks:cells() do
    for _, way in ipairs(fork and ways or {}) do
      local far, steps = follow(maze, forks, x, y, way)
      if far then
        fork[#fork + 1], fork[#fork + 2] = far, steps + (maze.part.at_each_fork or 0)
        far.longest_entry = math.max(far.longest_entry, fork[#fork])
      end
    end
  end
  return forks, forks[0][gaps_in_row(maze, 0)[1]], forks[last][gaps_in_row(maze, last)[1]]
end

-- A hike enters each fork once, so the longest corridors into the unused ones bound what is left.
-- The goal has one corridor, so to pass the fork before it is to be shut out.
function rules.answer(maze)
  local forks, start, goal = find_forks(maze)
  local best, all_entries, ends_anywhere = -1, 0, maze.part.ends_anywhere
  for _, _, fork in forks:cells() do
    all_entries = all_entries + (fork and fork.longest_entry or 0)
    for i = 1, fork and #fork or 0, 2 do
      if fork[i] == goal then fork.to_goal = fork[i + 1] end
    end
  end
  local function walk(fork, steps, left)
    if steps > best and (fork == goal or ends_anywhere) then best = steps end
    if steps + left <= best then return end
    if fork.to_goal and not ends_anywhere then return walk(goal, steps + fork.to_goal, 0) end
    fork.is_used = true
    for i = 1, #fork, 2 do
      local far = fork[i]
      if not far.is_used then walk(far, steps + fork[i + 1], left - far.longest_entry) end
    end
    fork.is_used = false
  end
  walk(start, 0, all_entries)
  return best >= 0 and best + (maze.part.at_start or 0) or nil
end

rules.promises = {
  {
    breach = "has not exactly one gap in its top row and one in its bottom row",
    holds = function(maze)
      local last = maze.height - 1
      return last > 0 and #gaps_in_row(maze, 0) == 1 and #gaps_in_row(maze, last) == 1
    end,
  },
}

-- Puts a slope to the right or down on each side of each fork.
local function add_slopes(made)
  for x, y, tile in made:cells() do
    for _, way in ipairs(tile ~= "#" and count_neighbours(made, x, y) > 2 and ways or {}) do
      local near_x, near_y = x + way[1], y + way[2]
      if is_open(made, near_x, near_y) then made[near_y][near_x] = way[1] == 0 and "v" or ">" end
    end
  end
end

rules.habits = {
  "square",
  {
    breach = "has its gaps away from the corners, or others in its sides",
    holds = function(maze)
      for y = 0, maze.height - 1 do
        if is_open(maze, 0, y) or is_open(maze, maze.width - 1, y) then return false end
      end
      return maze[0][1] == "." and maze[maze.height - 1][maze.width - 2] == "."
    end,
  },
  {
    breach = "has a dead end, or slopes other than > and v on each side of each fork",
    holds = function(maze)
      local due = grid(maze.width, maze.height, function(x, y)
        local is_gap = y == 0 or y == maze.height - 1
        return is_open(maze, x, y) and (is_gap or count_neighbours(maze, x, y) > 1) and "." or "#"
      end)
      add_slopes(due)
      return due:as_text() == maze:as_text()
    end,
  },
}

-- Opens the step from one room to the next. Rooms are where x and y are odd.
local function open_step(made, loose, x, y, dx, dy)
  for along = 0, 2 do made[y + along * dy][x + along * dx] = "." end
  loose[#loose + 1] = { x, y, dx, dy }
end

-- A corridor winds as its steps are pushed aside, each into two free rooms.
local function wind(made, loose, tries)
  for _ = 1, #loose > 0 and tries or 0 do
    local at, side = math.random(#loose), pick({ 1, -1 })
    local x, y, dx, dy = table.unpack(loose[at])
    local out_x, out_y = side * dy, side * dx
    local far_x, far_y = x + 2 * (dx + out_x), y + 2 * (dy + out_y)
    if made:at(x + 2 * out_x, y + 2 * out_y) == "#" and made:at(far_x, far_y) == "#" then
      made[y + dy][x + dx], loose[at] = "#", loose[#loose]
      loose[#loose] = nil
      open_step(made, loose, x, y, out_x, out_y)
      open_step(made, loose, x + 2 * out_x, y + 2 * out_y, dx, dy)
      open_step(made, loose, far_x, far_y, -out_x, -out_y)
    end
  end
end

-- The rooms, along a side, of up to six rows of forks that are at least three rooms apart.
local function places_of_forks(side)
  local rooms = side // 2
  local count, places = math.min((rooms + 3) // 4, 6), {}
  for i = 1, count do places[i] = 2 * (1 + (i - 1) * (rooms - 3) // (count - 1)) + 1 end
  return places
end

-- Lays a corridor, of which only the steps that touch no fork may wind.
local function lay(made, loose, x, y, dx, dy, length)
  for along = 0, length - 2, 2 do
    open_step(made, (along == 0 or along == length - 2) and {} or loose, x + along * dx,
      y + along * dy, dx, dy)
  end
end

-- A real map is a lattice of winding corridors. In a merely legal one some of them are cut, and
-- some have slopes of their own. A small map would have no forks, so it is made larger.
function rules.generate(width, height, is_real)
  local function side_for(side) return (side < 25 and side + 12 or side) | 1 end
  local made = grid(side_for(width), side_for(is_real and width or height), "#")
  local columns, rows, loose = places_of_forks(made.width), places_of_forks(made.height), {}
  for i, x in ipairs(columns) do
    for k, y in ipairs(rows) do
      lay(made, loose, x, y, 1, 0, (columns[i + 1] or x) - x)
      lay(made, loose, x, y, 0, 1, (rows[k + 1] or y) - y)
    end
  end
  local right, bottom = made.width - 2, made.height - 2
  open_step(made, loose, 1, 1, 0, 1)
  open_step(made, {}, 1, 3, 1, 0)
  open_step(made, {}, right - 2, bottom - 2, 1, 0)
  open_step(made, loose, right, bottom - 2, 0, 1)
  made[0][1], made[bottom + 1][right] = ".", "."
  wind(made, loose, made.width * made.height * math.random(3))
  add_slopes(made)
  for _ = 1, is_real and 0 or math.random(#columns * #rows // 2) do
    local x, y, dx, dy = table.unpack(pick(loose))
    made[y + dy][x + dx] = pick(dx == 0 and "#v^" or "#><")
  end
  return made
end

rules.examples = {
  { answers = { 94, 154 }, text = [[
#.#####################
#.......#########...###
#######.#########.#.###
###.....#.>.>.###.#.###
###v#####.#v#.###.#.###
###.>...#.#.#.....#...#
###v###.#.#.#########.#
###...#.#.#.......#...#
#####.#.#.#######.#.###
#.....#.#.#.......#...#
#.#####.#.#.#########v#
#.#...#...#...###...>.#
#.#.#v#######v###.###v#
#...#.>.#...>.>.#.###.#
#####v#.#.###v#.#.###.#
#.....#...#...#.#.#...#
#.#########.###.#.#.###
#...###...#...#...#.###
###.###.#.###v#####v###
#...#...#.#.>.>.#.>.###
#.###.###.#.###.#.#v###
#.....###...###...#...#
#####################.#
]] },
}

rules.mistakes = {
  {
    name = "counts-tiles",
    cause = "the tiles of the hike are counted, and not its steps",
    fix = "Start with a length of 0.",
    part = { at_start = 1 },
  },
  {
    name = "forks-counted-twice",
    cause = "each corridor is one step too long",
    fix = "A corridor's length is its steps, which are one fewer than its tiles with both forks.",
    part = { at_each_fork = 1 },
  },
  {
    name = "ends-anywhere",
    cause = "a hike that ends at a fork counts, though it misses the goal",
    fix = "Where the way is shut give minus infinity, and not 0; note a length only at the goal.",
    in_part = 2,
    part = { ends_anywhere = true },
  },
  {
    name = "only-two-slopes",
    cause = "the slopes < and ^ are taken for paths",
    fix = "Handle all four arrows, though real inputs have only > and v.",
    in_part = 1,
    part = { slopes = ">v" },
  },
}

return rules
