/* rules: octile
 * mistakes: slow-scan-minimum
 * Dijkstra's search over tile objects, which sorts the pending tiles before taking each one.
 */
const { readFileSync } = require("fs");

const tiles = readFileSync("/dev/stdin", "utf8").trim().split("\n").map((line, y) =>
  [...line].map((kind, x) => ({ x, y, kind, g: Infinity, closed: false })));

/** @param {number} x @param {number} y */
const walkable = (x, y) => (tiles[y]?.[x]?.kind ?? "#") !== "#";

function travel() {
  const pending = tiles.flat().filter((tile) => tile.kind === "S");
  pending[0].g = 0;
  while (pending.length > 0) {
    const tile = pending.sort((a, b) => b.g - a.g).pop();
    if (!tile) break;
    if (tile.kind === "E") return `length: ${tile.g.toFixed(6)}`;
    tile.closed = true;
    for (let y = tile.y - 1; y <= tile.y + 1; y++) {
      for (let x = tile.x - 1; x <= tile.x + 1; x++) {
        if (!walkable(x, y) || !walkable(x, tile.y) || !walkable(tile.x, y)) continue;
        const other = tiles[y][x];
        if (other.closed) continue;
        if (other.g === Infinity) pending.push(other);
        other.g = Math.min(other.g, tile.g + (x !== tile.x && y !== tile.y ? Math.SQRT2 : 1));
      }
    }
  }
  return "no path";
}

console.log(travel());
