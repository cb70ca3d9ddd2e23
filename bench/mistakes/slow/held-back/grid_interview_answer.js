/* rules: grid4
 * mistakes: slow-mark-on-pop
 * call: shortestDistance matrix,from-rc,to-rc
 * Breadth-first search that turns a tile into wall only when it leaves the queue.
 */

/** @param {number[][]} maze @param {number[]} source @param {number[]} target */
function shortestDistance(maze, source, target) {
  const grid = maze.map((row) => row.slice());
  const m = grid.length, n = grid[0].length;
  let queue = [source];
  for (let distance = 0; queue.length; distance++) {
    const next = [];
    for (const [i, j] of queue) {
      if (i === target[0] && j === target[1]) return distance;
      grid[i][j] = 1;
      if (i + 1 < m && !grid[i + 1][j]) next.push([i + 1, j]);
      if (j + 1 < n && !grid[i][j + 1]) next.push([i, j + 1]);
      if (i > 0 && !grid[i - 1][j]) next.push([i - 1, j]);
      if (j > 0 && !grid[i][j - 1]) next.push([i, j - 1]);
    }
    queue = next;
  }
  return -1;
}

module.exports = { shortestDistance };
