/* rules: weighted
 * mistakes: slow-no-visited
 * Uniform-cost search with a bucket for each total, which only avoids the tile it has just left.
 */
const fs = require("fs");

const input = fs.readFileSync("/dev/stdin", "utf8");
const cave = input.trim().split("\n").map((line) => line.split("").map(Number));
const height = cave.length, width = cave[0].length;

/** @param {number} cell */
function* neighbours(cell) {
  if (cell % width < width - 1) yield cell + 1;
  if (cell + width < width * height) yield cell + width;
  if (cell % width > 0) yield cell - 1;
  if (cell >= width) yield cell - width;
}

function lowestRisk() {
  const risks = cave.flat();
  /** @type {number[][][]} */
  const buckets = [[[0, -1]]];
  for (let total = 0; total < buckets.length; total++) {
    for (const [cell, previous] of buckets[total] ?? []) {
      if (cell === risks.length - 1) return total;
      for (const next of neighbours(cell)) {
        if (next === previous || risks[next] === 0) continue;
        const sum = total + risks[next];
        if (!buckets[sum]) buckets[sum] = [];
        buckets[sum].push([next, cell]);
      }
    }
    buckets[total] = [];
  }
  return -1;
}

console.log(lowestRisk());
