/* rules: grid4
 * mistakes: slow-visited-per-path
 * call: minSteps matrix,from-rc,to-rc
 * Breadth-first search that avoids cycles by looking for a tile among the node's own ancestors.
 */

/** @typedef {{row: number, col: number, depth: number, parent: Step | null}} Step */

/** @param {Step | null} step @param {number} row @param {number} col */
function cameThrough(step, row, col) {
  while (step && (step.row !== row || step.col !== col)) step = step.parent;
  return step !== null;
}

/** @param {number[][]} maze @param {number[]} entrance @param {number[]} exit */
function minSteps(maze, entrance, exit) {
  /** @type {Step[]} */
  const queue = [{ row: entrance[0], col: entrance[1], depth: 0, parent: null }];
  for (const step of queue) {
    if (step.row === exit[0] && step.col === exit[1]) return step.depth;
    for (const [dr, dc] of [[-1, 0], [0, 1], [1, 0], [0, -1]]) {
      const row = step.row + dr;
      const col = step.col + dc;
      if (maze[row]?.[col] === 0 && !cameThrough(step, row, col)) {
        queue.push({ row, col, depth: step.depth + 1, parent: step });
      }
    }
  }
  return -1;
}

module.exports = { minSteps };
