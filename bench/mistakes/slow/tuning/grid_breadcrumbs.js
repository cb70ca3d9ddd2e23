/* rules: grid4
 * mistakes: slow-copies-path
 * call: Navigator.navigate matrix,from,to
 * Breadth first by levels, where concat() gives each walker its own list of breadcrumbs.
 */

class Navigator {
  /** @param {number[][]} level @param {number[]} spawn @param {number[]} exit */
  navigate(level, spawn, exit) {
    const taken = level.map((row) => row.map(Boolean));
    taken[spawn[1]][spawn[0]] = true;
    let walkers = [[spawn]];
    while (walkers.length !== 0) {
      const successors = [];
      for (const crumbs of walkers) {
        const [x, y] = crumbs[crumbs.length - 1];
        if (x === exit[0] && y === exit[1]) return crumbs;
        for (const [nx, ny] of [[x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y]]) {
          if (ny < 0 || ny >= level.length || nx < 0 || nx >= level[0].length) continue;
          if (taken[ny][nx]) continue;
          taken[ny][nx] = true;
          successors.push(crumbs.concat([[nx, ny]]));
        }
      }
      walkers = successors;
    }
    return null;
  }
}

module.exports = { Navigator };
