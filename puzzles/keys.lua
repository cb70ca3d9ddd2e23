-- A walker starts at @ and collects every key in the fewest steps. Keys are small letters, and are
-- picked up by stepping on them. A capital is a door, which only the holder of its key may enter.
-- In part 2 the tiles round @ are walled up, but for the four corners. A walker starts at each, and
-- they share their keys. How few steps do they take in all?

local letters = "abcdefghijklmnopqrstuvwxyz"

local rules = {
  summary = "fewest steps to collect every key, past locked doors",
  source = "Advent of Code 2019, day 18 (Eric Wastl); LeetCode 864",
  tiles = ".#@" .. letters .. letters:upper(),
  marks = "@",
  walls = "#",
  state = { "keys" }, -- one bit for each key that is held
  habits = { "walled", "solvable" }, -- in Advent of Code
  caveat = "They have 6 keys at most, as on LeetCode. A program that counts on 26 fails them all.",
  arguments = "rows",
  least_size = { 1, 1 },
  real_size = { 29, 29 }, -- LeetCode's; Advent of Code has 81 by 81, and 26 keys
}

-- By tile, maze.needs and maze.gives are sets of keys. A wall is in neither table.
function rules.read(maze)
  maze.needs, maze.gives = { ["."] = 0, ["@"] = 0 }, { ["."] = 0, ["@"] = 0 }
  for i = 1, #letters do
    local key, bit = letters:sub(i, i), 1 << (i - 1)
    maze.needs[key], maze.gives[key] = 0, bit
    maze.needs[key:upper()], maze.gives[key:upper()] = bit, 0
  end
  maze.every_key = 0
  for _, _, tile in maze:cells() do maze.every_key = maze.every_key | (maze.gives[tile] or 0) end
end

function rules.starts(maze)
  local x, y = maze:find("@")
  return { { x, y, 0 } }
end

function rules.step(maze, move, x, y, keys)
  x, y = x + move.dx, y + move.dy
  local tile = maze[y][x]
  local needed = maze.needs[tile]
  if needed and keys & needed == needed then return 1, x, y, keys | maze.gives[tile] end
end

function rules.is_goal(maze, _, _, keys)
  return keys == maze.every_key
end

-- A promise that holds if the test does for each letter, given how often each tile occurs.
local function for_each_letter(test)
  return function(maze)
    local counts = {}
    for tile in rules.tiles:gmatch(".") do counts[tile] = 0 end
    for _, _, tile in maze:cells() do counts[tile] = counts[tile] + 1 end
    for key in letters:gmatch(".") do
      if not test(counts, key, key:upper()) then return false end
    end
    return true
  end
end

rules.promises = {
  {
    breach = "has a key or a door twice",
    holds = for_each_letter(function(counts, key, door)
      return counts[key] <= 1 and counts[door] <= 1
    end),
  },
  {
    breach = "has a door without a key",
    holds = for_each_letter(function(counts, key, door) return counts[door] <= counts[key] end),
  },
  {
    breach = "has no keys, or keys that are not the first letters of the alphabet",
    holds = for_each_letter(function(counts, key)
      if key == "a" then return counts.a > 0 end
      return counts[key] <= counts[string.char(key:byte() - 1)]
    end),
  },
}

local ways = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } }

-- Digs from x and y by strides of 1 or 2 tiles, mostly onwards but at times from an older tile. It
-- lists the dug tiles, each after the one that leads to it.
local function dig(made, x, y, stride, can_dig)
  local dug, growing = { { x, y } }, { { x, y } }
  made[y][x] = "."
  while #growing > 0 do
    local at = (#dug < 8 or math.random(4) == 1) and math.random(#growing) or #growing
    x, y = table.unpack(growing[at])
    local choices = {}
    for _, way in ipairs(ways) do
      local far_x, far_y = x + stride * way[1], y + stride * way[2]
      if made:at(far_x, far_y) == "#" and can_dig(far_x, far_y) then choices[#choices + 1] = way end
    end
    if #choices == 0 then
      table.remove(growing, at)
    else
      local way = pick(choices)
      for _ = 1, stride do
        x, y = x + way[1], y + way[2]
        made[y][x], dug[#dug + 1] = ".", { x, y }
      end
      growing[#growing + 1] = { x, y }
    end
  end
  return dug
end

-- A real vault is a maze without loops, in a wall, with @ near its middle. A legal one has
-- scattered walls and no border. Each key is dug before its door, so all can be collected.
function rules.generate(width, height, is_real)
  local made, dug
  if is_real then
    made = grid(math.max(width - 1, 4) | 1, math.max(height - 1, 4) | 1, "#")
    dug = dig(made, made.width // 2 | 1, made.height // 2 | 1, 2, function() return true end)
  else
    local share = 0.1 + 0.3 * math.random()
    made = grid(math.max(width, 3), height, "#")
    local is_open = grid(made.width, height, function() return math.random() > share end)
    local x, y = math.random(0, made.width - 1), math.random(0, height - 1)
    dug = dig(made, x, y, 1, function(far_x, far_y) return is_open[far_y][far_x] end)
  end
  local function put(at, tile)
    local x, y = table.unpack(table.remove(dug, at))
    made[y][x] = tile
  end
  put(1, "@")
  for key in letters:sub(1, math.min(#dug // 2, math.random(is_real and 4 or 1, 6))):gmatch(".") do
    local door_at = math.random(2, #dug)
    put(door_at, key:upper())
    put(math.random(door_at - 1), key)
  end
  return made
end

local function shuffled_floor(made)
  local floor = {}
  for x, y, tile in made:cells() do
    if tile == "." then table.insert(floor, math.random(#floor + 1), { x, y }) end
  end
  return floor
end

-- Corridors with loops and no border, so that a door often bars the shorter of two routes.
local function corridors(width, height)
  local made, share = grid(width, height, "#"), 0.1 + 0.3 * math.random()
  dig(made, 0, 0, 2, function() return true end)
  for x, y in made:cells() do
    if (x + y) % 2 == 1 and math.random() < share then made[y][x] = "." end
  end
  return made
end

-- On LeetCode the keys and the doors lie anywhere, so there may be no answer.
function rules.generate_test(width, height, is_real)
  if is_real then return rules.generate(width, height, true) end
  width = width * height < 3 and 3 or width
  local share = 0.45 * math.random()
  local made = math.random(3) > 1 and corridors(width, height)
    or grid(width, height, function() return math.random() < share and "#" or "." end)
  local floor = shuffled_floor(made)
  local count = math.min((#floor - 1) // 2, math.max(math.random(6), math.random(6)))
  local tiles = "@" .. letters:sub(1, math.max(count, 0)):gsub(".", function(key)
    return key .. key:upper()
  end)
  for i = 1, math.min(#tiles, #floor) do made[floor[i][2]][floor[i][1]] = tiles:sub(i, i) end
  return made
end

rules.examples = {
  { answers = { 86 }, text = [[
########################
#f.D.E.e.C.b.A.@.a.B.c.#
######################.#
#d.....................#
########################
]] },
}

rules.mistakes = {
  {
    name = "doors-always-open",
    cause = "a door can be entered without its key",
    fix = "Before entering a capital, test that its small letter is among the keys held.",
    read = function(maze)
      rules.read(maze)
      for door in letters:upper():gmatch(".") do maze.needs[door] = 0 end
    end,
  },
  {
    name = "start-is-a-wall",
    cause = "the walker cannot cross @ again",
    fix = "Treat @ as floor once the start has been found.",
    read = function(maze)
      rules.read(maze)
      maze.needs["@"] = nil
    end,
  },
}

-- Part 2. An input may have its middle walled already, as many people do that by hand.

local open_middle, walled_middle = "....@....", "@#@###@#@"

local function middle_of(maze)
  local starts = maze:find_all("@")
  local inwards = #starts > 1 and 1 or 0
  return starts[1][1] + inwards, starts[1][2] + inwards, #starts
end

local function has_middle(maze, tiles)
  local x, y, count = middle_of(maze)
  for i = 0, 8 do
    if maze:at(x - 1 + i % 3, y - 1 + i // 3) ~= tiles:sub(i + 1, i + 1) then return false end
  end
  return count == select(2, tiles:gsub("@", ""))
end

local function put_middle(maze, x, y, tiles)
  for i = 0, 8 do maze[y - 1 + i // 3][x - 1 + i % 3] = tiles:sub(i + 1, i + 1) end
end

local function wall_middle(maze)
  local x, y = middle_of(maze)
  put_middle(maze, x, y, walled_middle)
end

-- A grid, and a list, of the tiles that each @ can reach if no door is locked. Each has the number
-- of its `section` and the tile `before` it. There is nothing if two sections meet.
local function find_sections(maze)
  local sections, tiles = grid(maze.width, maze.height), maze:find_all("@")
  for section, start in ipairs(tiles) do
    start.section, sections[start[2]][start[1]] = section, start
  end
  for _, tile in ipairs(tiles) do
    for _, way in ipairs(ways) do
      local x, y = tile[1] + way[1], tile[2] + way[2]
      if not sections[y][x] and (maze[y][x] or "#") ~= "#" then
        sections[y][x] = { x, y, section = tile.section, before = tile }
        tiles[#tiles + 1] = sections[y][x]
      elseif sections[y][x] and sections[y][x].section ~= tile.section then
        return nil
      end
    end
  end
  return sections, tiles
end

-- A place is a start, a key or a door. Its links lead to the places that it can reach without
-- crossing another. The list begins with the four starts, and then has the keys in order.
local function find_places(maze)
  local places, place_at, sections = {}, grid(maze.width, maze.height), find_sections(maze)
  for tile in ("@" .. letters .. letters:upper()):gmatch(".") do
    for _, at in ipairs(maze:find_all(tile)) do
      local x, y = table.unpack(at)
      place_at[y][x] = { x, y, number = #places + 1, links = {}, needs = maze.needs[tile] or 0,
        gives = maze.gives[tile], section = (sections[y][x] or { section = 1 }).section }
      places[#places + 1] = place_at[y][x]
    end
  end
  for _, place in ipairs(places) do
    local function step(_, move, x, y)
      if (place_at[y][x] or place) ~= place then return end
      if maze.needs[maze[y + move.dy][x + move.dx]] then return 1, x + move.dx, y + move.dy end
    end
    for _, tile in ipairs(search({ { place[1], place[2] } }, { state = {}, step = step })) do
      local other = place_at[tile.y][tile.x]
      if other and other ~= place then table.insert(place.links, { other, tile.cost }) end
    end
  end
  return places, place_at
end

-- The places that can be reached with these keys. A key that is not among them ends the way.
local function reach(place_at, from, keys, most_links)
  return search({ { from[1], from[2] } }, {
    state = {},
    moves = most_links,
    step = function(_, move, x, y)
      local link = place_at[y][x].links[move.number]
      if link and (place_at[y][x].gives | link[1].needs) & ~keys == 0 then
        return link[2], link[1][1], link[1][2]
      end
    end,
  })
end

-- A move sends a walker straight to the next key, so there is a state for each set of keys that can
-- be held and not for each tile too. `walkers` has five bits for the number of each one's place.
-- What a walker can reach depends only on the keys and the doors of its own section.
local function collecting(find_legs)
  return function(maze)
    local places, place_at = find_places(maze)
    local relevant, key_count, most_links = { 0, 0, 0, 0 }, 0, 1
    for _, place in ipairs(places) do
      relevant[place.section] = relevant[place.section] | place.needs | place.gives
      key_count = key_count + math.min(place.gives, 1)
      most_links, place.legs = math.max(most_links, #place.links), {}
    end
    local function step(_, move, _, _, keys, walkers)
      local key = places[4 + move.number]
      if keys & key.gives ~= 0 then return end
      local shift, held = 5 * (key.section - 1), keys & relevant[key.section]
      local from = places[walkers >> shift & 31]
      from.legs[held] = from.legs[held] or find_legs(place_at, from, held, most_links)
      return from.legs[held][key.number], key[1], key[2], keys | key.gives,
        walkers ~ (from.number ~ key.number) << shift
    end
    local start = { places[1][1], places[1][2], 0, 1 | 2 << 5 | 3 << 10 | 4 << 15 }
    local last = search({ start }, {
      state = { "keys", "walkers" }, moves = key_count, step = step, limit = "goal",
    }).goal
    return last and last.cost, last
  end
end

-- The steps to each place, by its number.
local function best_legs(place_at, from, keys, most_links)
  local legs = {}
  for _, at in ipairs(reach(place_at, from, keys, most_links)) do
    legs[place_at[at.y][at.x].number] = at.cost
  end
  return legs
end

local function legs_by_one_route(place_at, from, keys, most_links)
  local legs, is_open = {}, {}
  for _, at in ipairs(reach(place_at, from, -1, most_links)) do
    local place = place_at[at.y][at.x]
    local is_reached = not at.before or is_open[at.before] and place.needs & ~keys == 0
    legs[place.number] = is_reached and at.cost or nil
    is_open[at] = is_reached and place.gives & ~keys == 0
  end
  return legs
end

-- Each key lies on a new branch of the ways to those before it, mostly behind the door of a recent
-- one. So all can be collected, and as in a real vault few can be collected at a time.
local function hide_keys(made, count)
  local tiles, is_on_way = select(2, find_sections(made)), {}
  local function take_branch(least_branch)
    while #tiles > 4 do
      local tile, branch = table.remove(tiles, math.random(5, #tiles)), {}
      while tile.before and not is_on_way[tile] do branch[#branch + 1], tile = tile, tile.before end
      if #branch >= least_branch then return branch end
    end
  end
  local keys, doorless, is_large = {}, {}, count > 12
  for _ = 1, count do
    local branch = take_branch(is_large and 2 or 1)
    if not branch then break end
    for _, tile in ipairs(branch) do is_on_way[tile] = true end
    if #branch > 1 and #doorless >= math.random(is_large and 2 or 3) then
      table.remove(doorless, math.random(#doorless)).door = branch[math.random(2, #branch)]
    end
    table.insert(keys, math.random(#keys + 1), branch[1])
    doorless[#doorless + 1] = branch[1]
  end
  for i, key in ipairs(keys) do
    local door = key.door or (take_branch(1) or {})[1]
    made[key[2]][key[1]] = letters:sub(i, i)
    if door then made[door[2]][door[1]] = letters:sub(i, i):upper() end
  end
end

-- Puts doors just before some keys, where one may bar the shorter of two routes.
local function move_doors(made)
  local sections = find_sections(made)
  for door in letters:upper():gmatch(".") do
    local x, y = made:find(door)
    local key_x, key_y = made:find(pick("abcde"))
    local tile = x and key_x and sections[key_y][key_x].before
    tile = tile and math.random(2) == 1 and tile.before or tile
    if tile and made[tile[2]][tile[1]] == "." then
      made[y][x], made[tile[2]][tile[1]] = ".", door
    end
  end
end

-- Four mazes round the middle. A real vault is square and has no loops.
local function vault(width, height, is_real)
  local middle_x = 2 * math.max((width + 2) // 4, 2)
  local middle_y = is_real and middle_x or 2 * math.max((height + 2) // 4, 2)
  local made = grid(2 * middle_x + 1, 2 * middle_y + 1, "#")
  put_middle(made, middle_x, middle_y, walled_middle)
  for _, start in ipairs(made:find_all("@")) do
    dig(made, start[1], start[2], 2, function(x, y)
      return (x < middle_x) == (start[1] < middle_x) and (y < middle_y) == (start[2] < middle_y)
    end)
  end
  local share = is_real and 0 or 0.1 + 0.4 * math.random()
  for x, y in made:cells() do
    local is_between = (x + y) % 2 == 1 and x % middle_x ~= 0 and y % middle_y ~= 0
    if is_between and math.random() < share then made[y][x] = "." end
  end
  put_middle(made, middle_x, middle_y, walled_middle)
  hide_keys(made, math.min(#letters, math.random(5, 10) + made.width * made.height // 300))
  if not is_real then move_doors(made) end
  put_middle(made, middle_x, middle_y, open_middle)
  return made
end

local vaults = {
  marks = { ["@"] = { 1, 4 } },
  solvable = true,
  generate = vault,
  caveat = "Only the largest are 81 by 81, with 26 keys. --size 81 draws no others.",
  least_size = { 7, 5 },
  real_size = { 81, 81 },
  habits = {
    "walled",
    "square",
    {
      breach = "does not have @ in its very middle",
      holds = function(maze)
        local x, y = middle_of(maze)
        return maze.width == 2 * x + 1 and maze.height == 2 * y + 1
      end,
    },
  },
  promises = {
    {
      breach = "does not have one @ with dots all round it, or for part 2 four with walls between",
      holds = function(maze)
        return has_middle(maze, open_middle)
          or maze.part.walkers == 4 and has_middle(maze, walled_middle)
      end,
    },
    {
      breach = "does not fall into four sections when its middle is walled",
      holds = function(maze)
        wall_middle(maze)
        return find_sections(maze) ~= nil
      end,
    },
    table.unpack(rules.promises),
  },
  examples = {
    { answers = { nil, 72 }, text = [[
#############
#g#f.D#..h#l#
#F###e#E###.#
#dCba@#@BcIJ#
#############
#nK.L@#@G...#
#M###N#H###.#
#o#m..#i#jk.#
#############
]] },
  },
  mistakes = {
    {
      name = "sections-solved-apart",
      in_part = 2,
      cause = "each section is solved by itself, as if the keys from the others were already held",
      fix = "Search over all four walkers at once: to wait for a key can force a longer way.",
      read = function(maze)
        rules.read(maze)
        local _, tiles = find_sections(maze)
        local section_of = {}
        for _, tile in ipairs(tiles) do section_of[maze[tile[2]][tile[1]]] = tile.section end
        for key in letters:gmatch(".") do
          if section_of[key] ~= section_of[key:upper()] then maze.needs[key:upper()] = 0 end
        end
      end,
    },
    {
      name = "one-route-between-keys",
      in_part = 2,
      cause = "only the shortest route between two keys is kept, though a door may bar it",
      fix = "Search again for each set of keys, or keep every route that needs other doors.",
      answer = collecting(legs_by_one_route),
    },
    table.unpack(rules.mistakes),
  },
}

rules.parts = {
  { walkers = 1 },
  { walkers = 4, edit = wall_middle, answer = collecting(best_legs), optional = true,
    changes = vaults },
}

return rules
