/* rules: grid4
 * mistakes: slow-copies-path
 * Each queue entry is a whole path, made by spreading the one before it.
 */
const fs = require("fs");

const maze = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");
const DIRECTIONS = [[0, -1], [1, 0], [0, 1], [-1, 0]];

function findPath() {
  const startY = maze.findIndex((row) => row.includes("S"));
  const start = [maze[startY].indexOf("S"), startY];
  const seen = new Set([start.join()]);
  let paths = [[start]];
  while (paths.length) {
    const longer = [];
    for (const path of paths) {
      const [x, y] = path[path.length - 1];
      if (maze[y][x] === "E") return path;
      for (const [dx, dy] of DIRECTIONS) {
        const tile = maze[y + dy]?.[x + dx];
        const key = `${x + dx},${y + dy}`;
        if (!tile || tile === "#" || seen.has(key)) continue;
        seen.add(key);
        longer.push([...path, [x + dx, y + dy]]);
      }
    }
    paths = longer;
  }
  return null;
}

console.log(JSON.stringify(findPath()));
