/* rules: weighted
 * mistakes: slow-scan-minimum
 * call: lowestRisk
 * Dijkstra's search with a tutorial's priority queue, which sorts itself at every enqueue.
 */

class PriorityQueue {
  constructor() {
    /** @type {{value: number[], priority: number}[]} */
    this.values = [];
  }

  /** @param {number[]} value @param {number} priority */
  enqueue(value, priority) {
    this.values.push({ value, priority });
    this.values.sort((a, b) => a.priority - b.priority);
  }

  dequeue() {
    return this.values.shift();
  }
}

/** @param {number[][]} risks */
function lowestRisk(risks) {
  const totals = risks.map((row) => row.map(() => Infinity));
  const queue = new PriorityQueue();
  totals[0][0] = 0;
  queue.enqueue([0, 0], 0);
  for (let next = queue.dequeue(); next; next = queue.dequeue()) {
    const [r, c] = next.value;
    if (r === risks.length - 1 && c === risks[0].length - 1) return next.priority;
    for (const [nr, nc] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      const risk = risks[nr]?.[nc];
      if (risk && next.priority + risk < totals[nr][nc]) {
        totals[nr][nc] = next.priority + risk;
        queue.enqueue([nr, nc], totals[nr][nc]);
      }
    }
  }
  return -1;
}

module.exports = { lowestRisk };
