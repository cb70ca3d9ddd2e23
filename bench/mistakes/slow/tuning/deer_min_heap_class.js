/* rules: reindeer
 * mistakes: none
 * Dijkstra's search on a binary heap, which skips a state that it has already popped.
 */
const fs = require("fs");

/** @typedef {{score: number, x: number, y: number, dir: number}} Entry */

class MinHeap {
  constructor() {
    /** @type {Entry[]} */
    this.items = [];
  }

  /** @param {Entry} entry */
  push(entry) {
    let i = this.items.length;
    for (; i > 0 && this.items[(i - 1) >> 1].score > entry.score; i = (i - 1) >> 1) {
      this.items[i] = this.items[(i - 1) >> 1];
    }
    this.items[i] = entry;
  }

  pop() {
    const { items } = this;
    const top = items[0], last = items.pop();
    if (!last || items.length === 0) return last;
    let i = 0;
    for (let child = 1; child < items.length; i = child, child = 2 * i + 1) {
      if (child + 1 < items.length && items[child + 1].score < items[child].score) child++;
      if (items[child].score >= last.score) break;
      items[i] = items[child];
    }
    items[i] = last;
    return top;
  }
}

const map = fs.readFileSync("/dev/stdin", "utf8").trim().split("\n");
const DX = [1, 0, -1, 0], DY = [0, 1, 0, -1];
const startY = map.findIndex((line) => line.includes("S"));
const heap = new MinHeap(), done = new Set();
heap.push({ score: 0, x: map[startY].indexOf("S"), y: startY, dir: 0 });

for (let entry = heap.pop(); entry; entry = heap.pop()) {
  const { score, x, y, dir } = entry;
  if (map[y][x] === "E") {
    console.log(`Part 1: ${score}`);
    break;
  }
  const key = `${x},${y},${dir}`;
  if (done.has(key)) continue;
  done.add(key);
  if (map[y + DY[dir]][x + DX[dir]] !== "#") {
    heap.push({ score: score + 1, x: x + DX[dir], y: y + DY[dir], dir });
  }
  heap.push({ score: score + 1000, x, y, dir: (dir + 1) % 4 });
  heap.push({ score: score + 1000, x, y, dir: (dir + 3) % 4 });
}
