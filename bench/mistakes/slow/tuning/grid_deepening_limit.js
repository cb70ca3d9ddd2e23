/* rules: grid4
 * mistakes: slow-no-visited
 * call: fewestSteps matrix,from,to
 * Iterative deepening with a Manhattan bound, which keeps no record of where it has been.
 */

/** @param {number[][]} cells @param {number[]} start @param {number[]} goal */
function fewestSteps(cells, [startX, startY], [goalX, goalY]) {
  /** @type {(x: number, y: number, left: number) => boolean} */
  const reaches = (x, y, left) => {
    if (!cells[y] || cells[y][x] !== 0) return false;
    const away = Math.abs(goalX - x) + Math.abs(goalY - y);
    if (away > left) return false;
    return (
      away === 0 ||
      reaches(x + 1, y, left - 1) ||
      reaches(x, y + 1, left - 1) ||
      reaches(x - 1, y, left - 1) ||
      reaches(x, y - 1, left - 1)
    );
  };

  const floor = cells.flat().filter((cell) => cell === 0).length;
  for (let limit = 0; limit < floor; limit++) {
    if (reaches(startX, startY, limit)) return limit;
  }
  return -1;
}

module.exports = { fewestSteps };
