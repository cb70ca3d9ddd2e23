/* rules: weighted
 * mistakes: none
 * Dial's algorithm on a ring of ten stacks, where the first cost found for a tile is final.
 */
const rows = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");

function minimumTotal() {
  const w = rows[0].length, digits = rows.join("");
  const queued = new Uint8Array(digits.length);
  /** @type {number[][]} */
  const ring = Array.from({ length: 10 }, () => []);
  ring[0].push(0);
  queued[0] = 1;
  for (let time = 0, waiting = 1; waiting > 0; time++) {
    const due = ring[time % 10];
    for (let p = due.pop(); p !== undefined; p = due.pop()) {
      waiting--;
      if (p === digits.length - 1) return time;
      for (const q of [p - w, p + w, p % w ? p - 1 : -1, (p + 1) % w ? p + 1 : -1]) {
        if (q < 0 || q >= digits.length || queued[q] || digits[q] === "0") continue;
        queued[q] = 1;
        ring[(time + Number(digits[q])) % 10].push(q);
        waiting++;
      }
    }
  }
  return -1;
}

console.log(minimumTotal());
