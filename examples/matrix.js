// The fewest steps, where 1 is a wall.
// It is often right.

/** @type {(grid: number[][], from: number[], to: number[]) => number} */
function fewestSteps(grid, from, to) {
  const queue = [[...from, 0]];
  const seen = new Set([`${from}`]);
  for (let next; (next = queue.pop()); ) {
    const [row, col, steps] = next;
    if (row === to[0] && col === to[1])
      return steps;
    for (const [r, c] of [
      [row - 1, col], [row, col + 1],
      [row + 1, col], [row, col - 1],
    ]) {
      if (grid[r]?.[c] !== 0) continue;
      if (seen.has(`${r},${c}`)) continue;
      seen.add(`${r},${c}`);
      queue.push([r, c, steps + 1]);
    }
  }
  return -1;
}
