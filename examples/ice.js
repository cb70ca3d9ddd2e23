// The ice maze kata, as a function with no main:
//
//   mazebench check --call examples/ice.js:solve --rules ice

/** @param {string} map */
function solve(map) {
  const width = map.split("\n")[0].length + 1, seen = new Set();
  const steps = { u: -width, d: width, l: -1, r: 1 };
  const isOpen = (/** @type {number} */ cell) => !"#\n".includes(map[cell] ?? "#");
  /** @type {{cell: number, distance: number, moves: string[]}[]} */
  const queue = [{ cell: map.indexOf("S"), distance: 0, moves: [] }];
  for (let best; (best = queue.pop()); ) {
    const { cell, distance, moves } = best;
    if (map[cell] === "E") return moves;
    if (seen.has(cell)) continue;
    seen.add(cell);
    for (const [name, step] of Object.entries(steps)) {
      let end = cell;
      while (isOpen(end + step) && !"xE".includes(map[(end += step)]));
      queue.push({ cell: end, distance: distance + (end - cell) / step, moves: [...moves, name] });
    }
    queue.sort((a, b) => b.moves.length - a.moves.length || b.distance - a.distance);
  }
  return null;
}
