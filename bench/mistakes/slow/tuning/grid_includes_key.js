/* rules: grid4
 * mistakes: slow-visited-list
 * Breadth first by rings, with the visited keys in an array that is asked with includes().
 */
const fs = require("fs");

const rows = fs.readFileSync("/dev/stdin", "utf8").trimEnd().split("\n");
const cells = rows.flatMap((row, y) => [...row].map((char, x) => ({ x, y, char })));

function countSteps() {
  let ring = cells.filter((cell) => cell.char === "S").map(({ x, y }) => ({ x, y }));
  const visited = ring.map(({ x, y }) => `${x}-${y}`);
  for (let steps = 0; ring.length > 0; steps++) {
    const nextRing = [];
    for (const { x, y } of ring) {
      if (rows[y][x] === "E") return steps;
      for (const p of [{ x, y: y - 1 }, { x, y: y + 1 }, { x: x - 1, y }, { x: x + 1, y }]) {
        if (rows[p.y] === undefined || (rows[p.y][p.x] || "#") === "#") continue;
        if (!visited.includes(`${p.x}-${p.y}`)) {
          visited.push(`${p.x}-${p.y}`);
          nextRing.push(p);
        }
      }
    }
    ring = nextRing;
  }
  return null;
}

const answer = countSteps();
console.log(answer === null ? "No path" : `Steps: ${answer}`);
