/* rules: reindeer
 * mistakes: slow-mark-on-pop
 * States wait in a bucket for each score, are marked when taken out, and are never skipped then.
 */
const input = require("fs").readFileSync("/dev/stdin", "utf8");

const width = input.indexOf("\n") + 1;
const offsets = [1, width, -1, -width];
const seen = new Set();
/** @type {Map<number, number[][]>} */
const buckets = new Map();

/** @param {number} score @param {number} pos @param {number} dir */
function schedule(score, pos, dir) {
  if (input[pos] === "#" || seen.has(pos * 4 + dir)) return;
  const bucket = buckets.get(score);
  if (bucket) bucket.push([pos, dir]);
  else buckets.set(score, [[pos, dir]]);
}

function part1() {
  schedule(0, input.indexOf("S"), 0);
  for (let score = 0; buckets.size > 0; score++) {
    const bucket = buckets.get(score);
    if (!bucket) continue;
    buckets.delete(score);
    for (const [pos, dir] of bucket) {
      if (input[pos] === "E") return score;
      seen.add(pos * 4 + dir);
      schedule(score + 1, pos + offsets[dir], dir);
      schedule(score + 1000, pos, (dir + 1) & 3);
      schedule(score + 1000, pos, (dir + 3) & 3);
    }
  }
  return -1;
}

console.log(part1());
