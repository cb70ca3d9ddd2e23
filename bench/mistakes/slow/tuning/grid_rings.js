/* rules: grid4
 * mistakes: none
 * Breadth-first search ring by ring, which takes each tile out of a set of open tiles as it is met.
 */
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");

const open = new Set();
let ring = [[0, 0]];
lines.forEach((line, y) => {
  [...line].forEach((char, x) => {
    if (char === "S") ring = [[x, y]];
    else if (char !== "#") open.add(`${x}:${y}`);
  });
});

let steps = 0;
while (ring.length > 0 && !ring.some(([x, y]) => lines[y][x] === "E")) {
  const outer = [];
  for (const [x, y] of ring) {
    for (const point of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (open.delete(point.join(":"))) outer.push(point);
    }
  }
  ring = outer;
  steps += 1;
}
console.log(ring.length > 0 ? steps : -1);
