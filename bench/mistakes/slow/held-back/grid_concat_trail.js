/* rules: grid4
 * mistakes: slow-copies-path
 * call: traceMaze matrix,from,to
 * The queue holds whole trails, and each step makes a new one with concat.
 */
const OFFSETS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** @param {number[][]} cells @param {number[]} from @param {number[]} to */
function traceMaze(cells, from, to) {
  const discovered = new Set([from.join()]);
  const trails = [[from]];
  for (let trail = trails.shift(); trail; trail = trails.shift()) {
    const [x, y] = trail[trail.length - 1];
    if (x === to[0] && y === to[1]) return trail;
    for (const [dx, dy] of Object.values(OFFSETS)) {
      const point = [x + dx, y + dy];
      if (cells[y + dy]?.[x + dx] !== 0 || discovered.has(point.join())) continue;
      discovered.add(point.join());
      trails.push(trail.concat([point]));
    }
  }
  return null;
}

module.exports = { traceMaze };
