/* rules: octile
 * mistakes: slow-scan-minimum
 * A game's A*, which walks the open list to find the lowest f.
 */
const fs = require("fs");

class Spot {
  /** @param {number} x @param {number} y @param {string} tile */
  constructor(x, y, tile) {
    this.x = x;
    this.y = y;
    this.tile = tile;
    this.g = Infinity;
    this.f = Infinity;
    this.closed = false;
  }
}

const lines = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");
const world = lines.map((line, y) => [...line].map((tile, x) => new Spot(x, y, tile)));
const walkable = (/** @type {number} */ x, /** @type {number} */ y) =>
  (world[y]?.[x]?.tile ?? "#") !== "#";

/** @param {Spot} start @param {Spot} end */
function aStar(start, end) {
  const openList = [start];
  start.g = start.f = 0;
  while (openList.length > 0) {
    let winner = 0;
    for (let i = 1; i < openList.length; i++) {
      if (openList[i].f < openList[winner].f) winner = i;
    }
    const [current] = openList.splice(winner, 1);
    if (current === end) return current.g.toFixed(4);
    current.closed = true;
    for (let y = current.y - 1; y <= current.y + 1; y++) {
      for (let x = current.x - 1; x <= current.x + 1; x++) {
        if (!walkable(x, y) || !walkable(x, current.y) || !walkable(current.x, y)) continue;
        const next = world[y][x];
        const g = current.g + Math.hypot(x - current.x, y - current.y);
        if (next.closed || g >= next.g) continue;
        if (next.g === Infinity) openList.push(next);
        next.g = g;
        next.f = g + Math.hypot(end.x - x, end.y - y);
      }
    }
  }
  return null;
}

const spots = world.flat();
const [from, to] = ["S", "E"].map((mark) => spots.filter((spot) => spot.tile === mark)[0]);
console.log("length:", aStar(from, to));
