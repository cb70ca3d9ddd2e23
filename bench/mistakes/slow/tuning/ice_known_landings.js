/* rules: ice
 * mistakes: slow-visited-list
 * Breadth first over landings, which are looked up with some() in an array of all those so far.
 */
const lake = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");
const PUSHES = [{ dx: 0, dy: -1 }, { dx: 1, dy: 0 }, { dx: 0, dy: 1 }, { dx: -1, dy: 0 }];

/** @param {{x: number, y: number}} from @param {{dx: number, dy: number}} push */
function glide({ x, y }, { dx, dy }) {
  do {
    const ahead = lake[y + dy]?.[x + dx];
    if (ahead === undefined || ahead === "#") break;
    x += dx;
    y += dy;
  } while (lake[y][x] !== "x" && lake[y][x] !== "E");
  return { x, y };
}

function countMoves() {
  const y = lake.findIndex((row) => row.includes("S"));
  const start = { x: lake[y].indexOf("S"), y };
  const known = [start];
  const line = [{ at: start, moves: 0 }];
  for (const { at, moves } of line) {
    if (lake[at.y][at.x] === "E") return `moves: ${moves}`;
    PUSHES.forEach((push) => {
      const landing = glide(at, push);
      if (known.some((old) => old.x === landing.x && old.y === landing.y)) return;
      known.push(landing);
      line.push({ at: landing, moves: moves + 1 });
    });
  }
  return "no path";
}

console.log(countMoves());
