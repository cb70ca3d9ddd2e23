-- A puzzle whose input is no grid, and whose answers are no costs. The first line has the side of a
-- square, and each other line the x,y of a rock. Water pours in at 0,0. Does it reach the far
-- corner? How many tiles get wet?

local rules = { tiles = ".#", walls = "#" }

function rules.parse(text)
  local side = numbers(text)[1]
  local maze = grid(side, side, ".")
  for x, y in text:gmatch("(%d+),(%d+)") do
    x, y = tonumber(x), tonumber(y)
    if x + y == 0 or not maze:at(x, y) then return nil, "a rock is on the source, or outside" end
    maze[y][x] = "#"
  end
  return maze
end

function rules.write(maze)
  local text = maze.width .. "\n"
  for _, at in ipairs(maze:find_all("#")) do text = text .. at[1] .. "," .. at[2] .. "\n" end
  return text
end

function rules.step(maze, move, x, y)
  x, y = x + move.dx, y + move.dy
  if maze[y][x] == "." then return 1, x, y end
end

local function wet() return search({ { 0, 0 } }) end

rules.parts = {
  { answer = function(maze) return wet():at(maze.width - 1, maze.width - 1) and "YES" or "NO" end },
  { answer = function() return #wet() end },
}
rules.examples = { { text = "4\n2,0\n1,1\n0,2\n3,1\n", answers = { "NO", 3 } } }

return rules
