/* rules: grid4
 * mistakes: slow-visited-per-path
 * call: shortestPath matrix,from-rc,to-rc
 * Recursion unmarks each tile on the way back, and gives up a route once it is as long as the best.
 */

/**
 * @param {number[][]} grid
 * @param {number[]} source
 * @param {number[]} target
 */
function shortestPath(grid, source, target) {
  const onRoute = grid.map((row) => row.map(() => false));
  let best = Infinity;

  /** @type {(row: number, col: number, steps: number) => void} */
  const explore = (row, col, steps) => {
    if (grid[row]?.[col] !== 0 || onRoute[row][col] || steps >= best) return;
    if (row === target[0] && col === target[1]) {
      best = steps;
      return;
    }
    onRoute[row][col] = true;
    explore(row + 1, col, steps + 1);
    explore(row, col + 1, steps + 1);
    explore(row - 1, col, steps + 1);
    explore(row, col - 1, steps + 1);
    onRoute[row][col] = false;
  };

  explore(source[0], source[1], 0);
  return best === Infinity ? -1 : best;
}

module.exports = { shortestPath };
