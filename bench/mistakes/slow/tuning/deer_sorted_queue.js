/* rules: reindeer
 * mistakes: slow-scan-minimum
 * The queue is an array that is sorted before every pop.
 */
const { readFileSync } = require("fs");

const grid = readFileSync("/dev/stdin", "utf8").split("\n").filter(Boolean).map((l) => [...l]);
const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const part1 = () => {
  const row = grid.findIndex((line) => line.includes("S"));
  const queue = [[0, row, grid[row].indexOf("S"), 0]];
  const visited = new Set();
  while (queue.length) {
    queue.sort((a, b) => a[0] - b[0]);
    const [score, r, c, d] = /** @type {number[]} */ (queue.shift());
    if (grid[r][c] === "E") return score;
    const id = [r, c, d].join("_");
    if (visited.has(id)) continue;
    visited.add(id);
    const [dr, dc] = dirs[d];
    if (grid[r + dr][c + dc] !== "#") queue.push([score + 1, r + dr, c + dc, d]);
    queue.push([score + 1000, r, c, (d + 1) % 4], [score + 1000, r, c, (d + 3) % 4]);
  }
  return Infinity;
};

console.log("Part 1:", part1());
