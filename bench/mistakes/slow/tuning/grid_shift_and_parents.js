/* rules: grid4
 * mistakes: none
 * call: findRoute matrix,from,to
 * Breadth first with Array.shift, string keys and a map of parents.
 */

/**
 * @param {number[][]} level
 * @param {number[]} from
 * @param {number[]} to
 */
function findRoute(level, from, to) {
  /** @type {Map<string, number[] | undefined>} */
  const cameFrom = new Map();
  cameFrom.set(String(from), undefined);
  const queue = [from];
  for (let current = queue.shift(); current; current = queue.shift()) {
    const [x, y] = current;
    if (x === to[0] && y === to[1]) {
      const route = [];
      /** @type {number[] | undefined} */
      let step = current;
      for (; step; step = cameFrom.get(String(step))) route.push(step);
      return route.reverse();
    }
    for (const next of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (level[next[1]]?.[next[0]] === 0 && !cameFrom.has(String(next))) {
        cameFrom.set(String(next), current);
        queue.push(next);
      }
    }
  }
  return [];
}

module.exports = { findRoute };
