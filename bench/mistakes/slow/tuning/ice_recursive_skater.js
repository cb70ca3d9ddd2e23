/* rules: ice
 * mistakes: slow-visited-per-path
 * call: iceMazeSolver
 * Depth first, forgetting each stop on the way back, and cut off at the best count of moves so far.
 */

const MOVES = { u: [0, -1], r: [1, 0], d: [0, 1], l: [-1, 0] };

/** @param {string} map */
function iceMazeSolver(map) {
  const rows = map.split("\n");
  const stops = new Set();
  /** @type {string[]} */
  const trail = [];
  /** @type {string[] | null} */
  let best = null;
  let fewest = Infinity, shortest = Infinity;

  /** @param {number} x @param {number} y @param {number} distance */
  function skate(x, y, distance) {
    if (trail.length > fewest || (trail.length === fewest && distance >= shortest)) return;
    if (rows[y][x] === "E") {
      [best, fewest, shortest] = [trail.slice(), trail.length, distance];
      return;
    }
    const key = x + "|" + y;
    if (stops.has(key)) return;
    stops.add(key);
    for (const [name, [dx, dy]] of Object.entries(MOVES)) {
      let n = 0;
      while ((rows[y + (n + 1) * dy]?.[x + (n + 1) * dx] ?? "#") !== "#") {
        n++;
        if (/[xE]/.test(rows[y + n * dy][x + n * dx])) break;
      }
      trail.push(name);
      if (n > 0) skate(x + n * dx, y + n * dy, distance + n);
      trail.pop();
    }
    stops.delete(key);
  }

  const top = rows.findIndex((row) => row.includes("S"));
  skate(rows[top].indexOf("S"), top, 0);
  return best;
}

module.exports = { iceMazeSolver };
