/* rules: ice
 * mistakes: slow-no-visited
 * Every puck slides each way in each round, with only a limit on the rounds to end the search.
 */
const rows = require("fs").readFileSync("/dev/stdin", "utf8").split("\n").filter(Boolean);

/** @typedef {{x: number, y: number}} Puck */

const DIRECTIONS = [{ x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }];

/** @param {Puck} puck @param {Puck} direction @returns {Puck[]} */
function shove(puck, direction) {
  let { x, y } = puck;
  while ((rows[y + direction.y]?.[x + direction.x] ?? "#") !== "#") {
    x += direction.x;
    y += direction.y;
    if (rows[y][x] === "x" || rows[y][x] === "E") break;
  }
  return x === puck.x && y === puck.y ? [] : [{ x, y }];
}

function fewestMoves() {
  const top = rows.findIndex((row) => row.includes("S"));
  const limit = rows.length * rows[0].length;
  let wave = [{ x: rows[top].indexOf("S"), y: top }];
  for (let moves = 0; moves <= limit; moves++) {
    if (wave.some(({ x, y }) => rows[y][x] === "E")) return moves;
    wave = wave.flatMap((puck) => DIRECTIONS.flatMap((direction) => shove(puck, direction)));
  }
  return -1;
}

console.log("moves:", fewestMoves());
