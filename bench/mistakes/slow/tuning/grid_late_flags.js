/* rules: grid4
 * mistakes: slow-mark-on-pop
 * call: stepsBetween matrix,from-rc,to-rc
 * A cell is flagged when it is dequeued, and nothing looks at the flag of the cell in hand.
 */

/**
 * @param {number[][]} board
 * @param {number[]} start
 * @param {number[]} finish
 */
function stepsBetween(board, start, finish) {
  const rows = board.length, cols = board[0].length;
  const visited = Array.from({ length: rows }, () => new Array(cols).fill(false));
  const queue = [{ row: start[0], col: start[1], dist: 0 }];
  let front = 0;
  while (front < queue.length) {
    const { row, col, dist } = queue[front++];
    visited[row][col] = true;
    if (row === finish[0] && col === finish[1]) return dist;
    [[-1, 0], [0, 1], [1, 0], [0, -1]].forEach(([dr, dc]) => {
      const r = row + dr, c = col + dc;
      if (r >= 0 && r < rows && c >= 0 && c < cols && board[r][c] === 0 && !visited[r][c]) {
        queue.push({ row: r, col: c, dist: dist + 1 });
      }
    });
  }
  return -1;
}

module.exports = { stepsBetween };
