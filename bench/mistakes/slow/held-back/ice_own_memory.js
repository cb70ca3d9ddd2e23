/* rules: ice
 * mistakes: slow-visited-per-path
 * Breadth first, where every attempt has its own set of the places at which it has stopped.
 */
const fs = require("fs");

const floor = fs.readFileSync("/dev/stdin", "utf8").split("\n").map((line) => line.split(""));

/** @param {number[]} position @param {number[]} direction */
function coast([r, c], [dr, dc]) {
  while ((floor[r + dr]?.[c + dc] ?? "#") !== "#") {
    r += dr;
    c += dc;
    if ("xE".includes(floor[r][c])) break;
  }
  return [r, c];
}

function play() {
  const row = floor.findIndex((line) => line.includes("S"));
  const origin = [row, floor[row].indexOf("S")];
  const attempts = [{ position: origin, stops: new Set([String(origin)]) }];
  for (let i = 0; i < attempts.length; i++) {
    const { position, stops } = attempts[i];
    if (floor[position[0]][position[1]] === "E") return `moves: ${stops.size - 1}`;
    for (const direction of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const end = coast(position, direction);
      if (!stops.has(String(end))) {
        attempts.push({ position: end, stops: new Set(stops).add(String(end)) });
      }
    }
  }
  return "no path";
}

console.log(play());
