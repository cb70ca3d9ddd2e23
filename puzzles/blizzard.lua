-- An expedition crosses a walled valley, from the gap in the top wall to the gap in the bottom one.
-- Each minute it steps or waits, while every blizzard moves one tile along its arrow, and comes
-- back in at the far side when it meets a wall. The expedition may never end a minute on a tile
-- with a blizzard. A leg is one crossing; part 2 has three: there, back, and there again.

local rules = {
  summary = "fewest minutes across a valley of moving blizzards",
  source = "Advent of Code 2022, day 24 (Eric Wastl)",
  tiles = ".><v^#",
  walls = "#",
  moves = { "east", "south", "west", "north", "wait" },
  state = { "time", "legs" }, -- the minute within the blizzards' period, and the legs finished
  parts = { { legs = 1 }, { legs = 3 } },
  solvable = true,
  least_size = { 5, 3 },
  real_size = { 152, 22 },
}

local function gap_in_row(maze, y)
  for x = 1, maze.width - 2 do
    if maze[y][x] == "." then return x end
  end
end

-- A real valley has a million states, and Lua reads a local sooner than a field of the maze.
local columns, rows, period, all_legs, top_gap, crossing
local to_gap -- the steps from each tile to the bottom gap, and to the top one

local function steps_to_gap(maze, gap_y)
  local gap_x = gap_in_row(maze, gap_y)
  return grid(maze.width, maze.height, function(x, y)
    return math.abs(x - gap_x) + math.abs(y - gap_y)
  end)
end

function rules.read(maze)
  columns, rows, all_legs = maze.width - 2, maze.height - 2, maze.part.legs
  period = columns
  while period % rows ~= 0 do period = period + columns end
  top_gap = gap_in_row(maze, 0)
  to_gap = { [0] = steps_to_gap(maze, rows + 1), steps_to_gap(maze, 0) }
  crossing = to_gap[0][0][top_gap]
end

function rules.starts()
  return { { top_gap, 0, 0, 0 } }
end

-- A blizzard that will be on the tile began as many tiles upwind as minutes will have passed.
function rules.step(maze, move, x, y, time, legs)
  x, y = x + move.dx, y + move.dy
  local row = maze[y]
  if row[(x - time - 2) % columns + 1] == ">" or row[(x + time) % columns + 1] == "<"
    or (row[x] or "#") == "#" then
    return
  elseif y == 0 then
    legs = legs + legs % 2
  elseif y > rows then
    legs = legs + 1 - legs % 2
  elseif maze[(y - time - 2) % rows + 1][x] == "v" or maze[(y + time) % rows + 1][x] == "^" then
    return
  end
  return 1, x, y, (time + 1) % period, legs
end

function rules.is_goal(_, _, _, _, legs)
  return legs == all_legs
end

-- The minutes that are left, if there were no blizzards.
function rules.estimate(_, x, y, _, legs)
  return legs == all_legs and 0 or to_gap[legs % 2][y][x] + (all_legs - legs - 1) * crossing
end

local function is_on_border(maze, x, y)
  return x == 0 or y == 0 or x == maze.width - 1 or y == maze.height - 1
end

rules.promises = {
  {
    breach = "is not an open valley in a wall, with one gap at the top and one at the bottom",
    holds = function(maze)
      local last = maze.height - 1
      local gaps = { [0] = gap_in_row(maze, 0), [last] = gap_in_row(maze, last) }
      if last < 2 or not gaps[0] or not gaps[last] then return false end
      for x, y, tile in maze:cells() do
        if (tile == "#") ~= (is_on_border(maze, x, y) and x ~= gaps[y]) then return false end
      end
      return true
    end,
  },
  {
    breach = "has a blizzard that would leave through a gap",
    holds = function(maze)
      for _, x in ipairs({ gap_in_row(maze, 0), gap_in_row(maze, maze.height - 1) }) do
        for y = 1, maze.height - 2 do
          if maze[y][x] == "v" or maze[y][x] == "^" then return false end
        end
      end
      return true
    end,
  },
}

-- A real valley is nine tenths blizzards. A narrow one gets fewer, or it could seldom be crossed.
-- The gaps are beside the corners in both kinds.
function rules.generate(width, height, is_real)
  width, height = math.max(width, 5), math.max(height, 3)
  local most = math.min(0.9, 0.15 + 0.05 * width, 0.3 + 0.08 * height)
  local share = is_real and most or most * (0.5 + 0.5 * math.random())
  local made = grid(width, height, "#")
  for y = 1, height - 2 do
    for x = 1, width - 2 do
      local arrows = (x == 1 or x == width - 2) and "><" or "><v^"
      made[y][x] = math.random() < share and pick(arrows) or "."
    end
  end
  made[0][1], made[height - 1][width - 2] = ".", "."
  return made
end

rules.examples = {
  { answers = { 18, 54 }, text = [[
#.######
#>>.<^<#
#.<..<<#
#>v.><>#
#<^v^^>#
######.#
]] },
}

rules.mistakes = {
  {
    name = "leg-starts-early",
    cause = "a leg starts a minute before the one before it has ended",
    fix = "Count the step into the gap, and start the next leg from that minute.",
    step = function(maze, move, x, y, time, legs)
      local cost, next_x, next_y, next_time, next_legs = rules.step(maze, move, x, y, time, legs)
      if cost and next_legs > legs and next_legs < all_legs then cost, next_time = 0, time end
      return cost, next_x, next_y, next_time, next_legs
    end,
  },
  {
    name = "first-cell-unchecked",
    cause = "the first tile of a leg is entered even when a blizzard is on it",
    fix = "Test the step out of the gap for blizzards, like every other step.",
    step = function(maze, move, x, y, time, legs)
      local is_going_down = legs % 2 == 0
      if y == (is_going_down and 0 or maze.height - 1) and move.dy == (is_going_down and 1 or -1)
      then
        return 1, x, y + move.dy, (time + 1) % period, legs
      end
      return rules.step(maze, move, x, y, time, legs)
    end,
  },
  {
    name = "blizzards-a-minute-late",
    cause = "a step is tested against the blizzards as they were before it",
    fix = "Move the blizzards first, and then see which tiles are free.",
    starts = function() return { { top_gap, 0, period - 1, 0 } } end,
  },
}

return rules
