/* rules: ice
 * mistakes: none
 * Breadth first over offsets in the text, with a Map that is both the queue and the visited set.
 */
const sheet = require("fs").readFileSync("/dev/stdin", "utf8");
const pitch = sheet.indexOf("\n") + 1;

/** @param {number} offset @param {number} delta */
function skid(offset, delta) {
  while (sheet[offset + delta] === " " || sheet[offset + delta] === "S") offset += delta;
  const next = sheet[offset + delta];
  return next === "x" || next === "E" ? offset + delta : offset;
}

const exit = sheet.indexOf("E");
const depths = new Map([[sheet.indexOf("S"), 0]]);
for (const [offset, depth] of depths) {
  if (offset === exit) break;
  for (const delta of [-pitch, pitch, -1, 1]) {
    const rest = skid(offset, delta);
    if (!depths.has(rest)) depths.set(rest, depth + 1);
  }
}
console.log(depths.has(exit) ? `moves: ${depths.get(exit)}` : "no path");
