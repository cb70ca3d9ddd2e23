-- A trail climbs from a 0 to a 9, by exactly 1 at each step. Part 1 sums, over the zeros, the nines
-- that each can reach. Part 2 counts the trails themselves.

local rules = {
  summary = "the summits, and the trails to them, from each trailhead",
  source = "Advent of Code 2024, day 10 (Eric Wastl)",
  tiles = "0123456789",
  parts = { { counts_trails = false }, { counts_trails = true } },
  habits = {
    "square",
    { breach = "has no trailhead", holds = function(maze) return maze:find(0) end },
  },
  real_size = { 55, 55 },
}

function rules.step(maze, move, x, y)
  local next_x, next_y = x + move.dx, y + move.dy
  if maze[next_y][next_x] == maze[y][x] + 1 then return 1, next_x, next_y end
end

-- Every trail has nine steps, so each is a best path, and the search counts them.
local function sum_from(maze, starts)
  local sum = 0
  for _, tile in ipairs(search(starts)) do
    if maze[tile.y][tile.x] == 9 then sum = sum + (maze.part.counts_trails and tile.paths or 1) end
  end
  return sum
end

function rules.answer(maze)
  local sum = 0
  for _, head in ipairs(maze:find_all(0)) do sum = sum + sum_from(maze, { head }) end
  return sum
end

local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

-- Tries a random trail over tiles that are free, or have the right height already.
local function plant_trail(made)
  local x, y = math.random(made.width) - 1, math.random(made.height) - 1
  local planted = {}
  for height = 0, 9 do
    local choices = {}
    for _, way in ipairs(ways) do
      local tile = made:at(x + way[1], y + way[2])
      if tile == false or tile == height then choices[#choices + 1] = way end
    end
    if #choices == 0 then
      for _, at in ipairs(planted) do made[at[2]][at[1]] = false end
      return
    end
    local way = pick(choices)
    x, y = x + way[1], y + way[2]
    if not made[y][x] then made[y][x], planted[#planted + 1] = height, { x, y } end
  end
end

-- In a real map every 0 begins a trail.
function rules.generate(width, height, is_real)
  local made = grid(width, is_real and width or height, false)
  local tries = made.width * made.height // (is_real and 1 or math.random(8))
  for _ = 0, tries do plant_trail(made) end
  for x, y, tile in made:cells() do
    made[y][x] = tile or (is_real and math.random(1, 8) or math.random(0, 9))
  end
  if not made:find(0) then made[0][0] = 0 end
  return made
end

rules.examples = {
  { answers = { 36, 81 }, text = [[
89010123
78121874
87430965
96549874
45678903
32019012
01329801
10456732
]] },
}

rules.mistakes = {
  {
    name = "counts-trails",
    cause = "a summit is counted once for each trail to it",
    fix = "Collect the summits of a trailhead in a set, and add its size.",
    in_part = 1,
    part = { counts_trails = true },
  },
  {
    name = "counts-summits",
    cause = "a tile is visited only once from each trailhead",
    fix = "Drop the visited set: a trail only climbs, so it cannot loop.",
    in_part = 2,
    part = { counts_trails = false },
  },
  {
    name = "one-visited-set",
    cause = "all the trailheads share one visited set",
    fix = "Start each trailhead with an empty set.",
    in_part = 1,
    answer = function(maze) return sum_from(maze, maze:find_all(0)) end,
  },
  {
    name = "wraps-round",
    cause = "a step off the top or the left comes back at the far side",
    fix = "Test that x and y are not negative: in Python the index -1 is the last item.",
    step = function(maze, move, x, y)
      local next_x, next_y = x + move.dx, y + move.dy
      if next_x < 0 then next_x = maze.width - 1 end
      if next_y < 0 then next_y = maze.height - 1 end
      if maze[next_y][next_x] == maze[y][x] + 1 then return 1, next_x, next_y end
    end,
  },
}

return rules
