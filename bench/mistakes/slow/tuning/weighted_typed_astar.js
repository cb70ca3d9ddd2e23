/* rules: weighted
 * mistakes: none
 * call: cheapestCrossing
 * A* with the Manhattan distance, a typed array of costs and a binary heap of tuples.
 */

/** @param {number[][]} heap @param {number[]} item */
function heapPush(heap, item) {
  let i = heap.push(item) - 1;
  while (i > 0) {
    const up = Math.floor((i - 1) / 2);
    if (heap[up][0] <= heap[i][0]) break;
    [heap[up], heap[i]] = [heap[i], heap[up]];
    i = up;
  }
}

/** @param {number[][]} heap */
function heapPop(heap) {
  const top = heap[0];
  heap[0] = heap[heap.length - 1];
  heap.pop();
  for (let i = 0; ; ) {
    let least = i;
    for (const kid of [2 * i + 1, 2 * i + 2]) {
      if (kid < heap.length && heap[kid][0] < heap[least][0]) least = kid;
    }
    if (least === i) return top;
    [heap[least], heap[i]] = [heap[i], heap[least]];
    i = least;
  }
}

/** @param {number[][]} terrain */
function cheapestCrossing(terrain) {
  const h = terrain.length, w = terrain[0].length;
  const costs = new Float64Array(w * h).fill(Infinity);
  const open = [[0, 0, 0, 0]];
  costs[0] = 0;
  while (open.length > 0) {
    const [, g, x, y] = heapPop(open);
    if (x === w - 1 && y === h - 1) return g;
    if (g > costs[y * w + x]) continue;
    for (const [nx, ny] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
      const toll = terrain[ny]?.[nx];
      if (!toll || g + toll >= costs[ny * w + nx]) continue;
      costs[ny * w + nx] = g + toll;
      heapPush(open, [g + toll + (w - 1 - nx) + (h - 1 - ny), g + toll, nx, ny]);
    }
  }
  return -1;
}

module.exports = { cheapestCrossing };
