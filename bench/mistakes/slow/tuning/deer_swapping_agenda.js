/* rules: reindeer
 * mistakes: slow-mark-on-pop
 * A state is pushed until it has been popped, and nothing skips it when it is popped again.
 */
const input = require("fs").readFileSync("/dev/stdin", "utf8");
const width = input.indexOf("\n") + 1;
const offsets = [1, width, -1, -width];

/** @type {number[][]} */
const agenda = [];

/** @param {number} a @param {number} b */
function swap(a, b) {
  [agenda[a], agenda[b]] = [agenda[b], agenda[a]];
}

/** @param {number[]} item */
function enqueue(item) {
  let i = agenda.push(item) - 1;
  while (i > 0) {
    const parent = Math.floor((i - 1) / 2);
    if (agenda[parent][0] <= agenda[i][0]) break;
    swap(i, parent);
    i = parent;
  }
}

/** @param {number} i */
function sink(i) {
  let least = i;
  for (const child of [2 * i + 1, 2 * i + 2]) {
    if (child < agenda.length && agenda[child][0] < agenda[least][0]) least = child;
  }
  if (least === i) return;
  swap(i, least);
  sink(least);
}

function dequeue() {
  const first = agenda[0];
  swap(0, agenda.length - 1);
  agenda.pop();
  sink(0);
  return first;
}

function lowestScore() {
  const seen = new Set();
  enqueue([0, input.indexOf("S"), 0]);
  while (agenda.length) {
    const [score, index, heading] = dequeue();
    if (input[index] === "E") return score;
    seen.add(index * 4 + heading);
    const options = [
      [score + 1, index + offsets[heading], heading],
      [score + 1000, index, (heading + 1) & 3],
      [score + 1000, index, (heading + 3) & 3],
    ];
    options.filter(([, i, h]) => input[i] !== "#" && !seen.has(i * 4 + h)).forEach(enqueue);
  }
  return -1;
}

console.log(lowestScore());
