-- A template for a puzzle of your own. Copy it, change it, and run
--
--   mazebench solve input.txt --rules mine.lua --show
--   mazebench check --cmd 'python3 mine.py' --rules mine.lua
--
-- A script says what a move does, and holds no search. docs/puzzles.md has every field.
--
-- This puzzle: walk from S to E. A step costs 1, but a step into mud (~) costs 5 unless you have
-- picked up boots (b).

local rules = {
  tiles = ".#~bSE", -- simplest first, since shrinking moves that way
  marks = "SE",     -- each of these is in a grid exactly once
  walls = "#",      -- drawn dark
  moves = { "east", "south", "west", "north" },
  state = { "boots" }, -- whole numbers that the walker carries beside x and y
}

-- A list of states. x and y count from 0 at the top left.
function rules.starts(maze)
  local x, y = maze:find("S")
  return { { x, y, 0 } }
end

-- The cost of the move and the state after it, or nothing if it is not allowed.
function rules.step(maze, move, x, y, boots)
  x, y = x + move.dx, y + move.dy
  local tile = maze[y][x] -- nil just outside the grid
  if tile == nil or tile == "#" then return end
  local cost = (tile == "~" and boots == 0) and 5 or 1
  return cost, x, y, tile == "b" and 1 or boots
end

function rules.is_goal(maze, x, y)
  return maze[y][x] == "E"
end

-- All the rest is optional.

-- These are solved first, so that a wrong script judges nobody. Programs get their mazes written
-- like the first.
rules.examples = {
  { answers = { 4 }, text = [[
Sb~~E
~##.#
]] },
}

-- What other people's programs get wrong. Each replaces some of the functions above.
rules.mistakes = {
  {
    name = "boots-last-one-step",
    cause = "the boots are lost after one step",
    fix = "Carry the boots on to the next state, whatever the tile.",
    step = function(maze, move, x, y, boots)
      local cost, next_x, next_y = rules.step(maze, move, x, y, boots)
      if cost then return cost, next_x, next_y, maze[next_y][next_x] == "b" and 1 or 0 end
    end,
  },
}

return rules
