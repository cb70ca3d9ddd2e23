-- A race runs along one track from S to E. Once, the racer may cheat: pass through walls for a few
-- steps, from one tile of the track to another. How many cheats, told apart by their two ends, save
-- at least so many steps? One may last 2 steps in part 1, and 20 in part 2.

local rules = {
  summary = "the short cuts through walls that save enough of a race",
  source = "Advent of Code 2024, day 20 (Eric Wastl)",
  tiles = "#.SE",
  marks = "SE",
  walls = "#",
  parts = { { reach = 2 }, { reach = 20 } },
  settings = { saving = 100 },
  real_size = { 141, 141 },
}

function rules.step(maze, move, x, y)
  x, y = x + move.dx, y + move.dy
  if (maze[y][x] or "#") ~= "#" then return 1, x, y end
end

local function manhattan(dx, dy)
  return math.abs(dx) + math.abs(dy)
end

local function within_reach(dx, dy, reach)
  return manhattan(dx, dy) <= reach and manhattan(dx, dy)
end

-- A race with a cheat is a best path to its one end, the cheat, and a best path from its other.
-- The steps that are left from each tile are in one list, with a margin that no cheat gets past.
-- `steps_of` gives the steps of a cheat that goes so far, if there is one.
local function counting(steps_of)
  return function(maze)
    local before, reach = search(maze:find_all("S")), maze.part.reach
    local finish = before:at(maze:find("E"))
    if not finish then return nil end
    local across, down = math.min(reach, maze.width), math.min(reach, maze.height)
    local stride, left, jumps, steps, count = maze.width + across, {}, {}, {}, 0
    local function place(x, y) return (y + down + 1) * stride + x end
    for i = 1, place(0, maze.height + down) do left[i] = math.huge end
    for _, tile in ipairs(search(maze:find_all("E"))) do left[place(tile.x, tile.y)] = tile.cost end
    for dy = -down, down do
      for dx = -across, across do
        local taken = steps_of(dx, dy, reach)
        if taken then jumps[#jumps + 1], steps[#steps + 1] = dy * stride + dx, taken end
      end
    end
    for _, tile in ipairs(before) do
      local from, spare = place(tile.x, tile.y), finish.cost - maze.settings.saving - tile.cost
      if spare < 0 then break end
      for i = 1, #jumps do
        if steps[i] + left[from + jumps[i]] <= spare then count = count + 1 end
      end
    end
    return count, finish
  end
end

rules.answer = counting(within_reach)

local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

rules.habits = {
  "square",
  "walled",
  "solvable",
  {
    breach = "has a track that forks, or that S and E are not the ends of",
    holds = function(maze)
      local x, y = maze:find("S")
      local seen, length = grid(maze.width, maze.height, false), 1
      while maze[y][x] ~= "E" do
        local onward = {}
        seen[y][x] = true
        for _, way in ipairs(ways) do
          local _, next_x, next_y = rules.step(maze, { dx = way[1], dy = way[2] }, x, y)
          if next_x and not seen[next_y][next_x] then onward[#onward + 1] = { next_x, next_y } end
        end
        if #onward ~= 1 then return false end
        x, y, length = onward[1][1], onward[1][2], length + 1
      end
      return length == #maze:find_all(".") + 2
    end,
  },
}

function rules.vary(maze)
  return { saving = math.random(math.max(#maze:find_all(".") // 2, 1)) }
end

-- The track is a list of steps between rooms, which are where x and y are odd. It grows as a step
-- is pushed aside into two free rooms, and so becomes three.
local function push_aside(made, track)
  local at = math.random(#track)
  local x, y, dx, dy = table.unpack(track[at])
  local side = pick({ 1, -1 })
  local out_x, out_y = side * dy, side * dx
  for along = 0, 2, 2 do
    if made:at(x + along * dx + 2 * out_x, y + along * dy + 2 * out_y) ~= "#" then return end
  end
  made[y + dy][x + dx], track[at] = "#", track[#track]
  track[#track] = nil
  for _, way in ipairs({ { out_x, out_y }, { dx, dy }, { -out_x, -out_y } }) do
    track[#track + 1] = { x, y, way[1], way[2] }
    for _ = 1, 2 do
      x, y = x + way[1], y + way[2]
      if made[y][x] == "#" then made[y][x] = "." end
    end
  end
end

-- A small one would have no cheat that saves enough, so it is made larger. A real one is square,
-- and its track fills it.
function rules.generate(width, height, is_real, settings)
  local least = 2 * math.ceil(math.sqrt(settings.saving)) - 3
  local function side_for(side) return math.max(side < 25 and side + least or side, 7) | 1 end
  local made = grid(side_for(width), side_for(is_real and width or height), "#")
  local y, track = 2 * math.random(made.height // 2) - 1, {}
  local first = 2 * math.random(made.width // 2 - 1) - 1
  local last = math.min(first + 2 * math.random(14), made.width - 2)
  for x = first, last - 2, 2 do
    track[#track + 1], made[y][x], made[y][x + 1] = { x, y, 1, 0 }, ".", "."
  end
  made[y][first], made[y][last] = table.unpack(pick({ { "S", "E" }, { "E", "S" } }))
  for _ = 1, made.width * made.height * (is_real and 4 or math.random(3)) do
    push_aside(made, track)
  end
  return made
end

rules.examples = {
  { answers = { 1, 285 }, settings = { saving = 50 }, text = [[
###############
#...#...#.....#
#.#.#.#.#.###.#
#S#...#.#.#...#
#######.#.#.###
#######.#.#...#
#######.#.###.#
###..E#...#...#
###.#######.###
#...###...#...#
#.#####.#.###.#
#.#...#.#.#...#
#.#.#.#.#.#.###
#...#...#...###
###############
]] },
}

rules.mistakes = {
  {
    name = "cheat-takes-no-time",
    cause = "the steps of the cheat itself are not paid for",
    fix = "What a cheat saves is the track that it skips, less its own length.",
    answer = counting(function(dx, dy, reach) return within_reach(dx, dy, reach) and 0 end),
  },
  {
    name = "cheat-takes-two-steps",
    cause = "every cheat is paid for as two steps",
    fix = "Subtract the cheat's own length, which is |dx| + |dy|.",
    in_part = 2,
    answer = counting(function(dx, dy, reach) return within_reach(dx, dy, reach) and 2 end),
  },
  {
    name = "cheat-reaches-a-square",
    cause = "a cheat may end anywhere in a square round its start",
    fix = "Skip the ends where |dx| + |dy| is above the limit.",
    answer = counting(manhattan),
  },
  {
    name = "cheat-one-step-short",
    cause = "the longest cheats are left out",
    fix = "Let the length, and each of dx and dy, run up to the limit and include it.",
    in_part = 2,
    answer = counting(function(dx, dy, reach) return within_reach(dx, dy, reach - 1) end),
  },
}

return rules
