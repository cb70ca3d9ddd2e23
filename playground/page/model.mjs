// The maze and the chosen solvers, with what can be undone. No maze is ever changed in place.

export const WALL = 0;
export const FLOOR = 1;
export const ROUGH = 2;

/** Undoing reaches back through this many tiles' worth of mazes. */
const MOST_TILES_KEPT = 8e6;

/**
 * An edit leaves the race where it is, and a new maze starts it again.
 * @typedef {"edit" | "new"} Change
 */

export class Model {
  /**
   * @param {Replies["list"]} choices
   * @param {Maze} maze
   * @param {string[]} solvers
   */
  constructor(choices, maze, solvers) {
    this.choices = choices;
    this.maze = maze;
    this.solvers = solvers;
    /** @type {Maze[]} */
    this.past = [];
    /** @type {Maze[]} */
    this.future = [];
    /** @type {((change: Change) => void)[]} */
    this.watchers = [];
  }

  get rules() {
    return this.rulesNamed(this.maze.rules);
  }

  /** @param {string} name */
  rulesNamed(name) {
    return this.choices.rules.find((rules) => rules.name === name) ?? this.choices.rules[0];
  }

  /**
   * The watcher is called at once too.
   * @param {(change: Change) => void} watcher
   */
  watch(watcher) {
    this.watchers.push(watcher);
    watcher("new");
  }

  /**
   * Shows it with no step to undo, as within a stroke.
   * @type {(maze: Maze, change: Change) => void}
   */
  amend(maze, change) {
    this.maze = maze;
    for (const watcher of this.watchers) watcher(change);
  }

  /** @type {(maze: Maze, change: Change) => void} */
  change(maze, change) {
    this.past.push(this.maze);
    this.future = [];
    let kept = this.past.reduce((sum, { tiles }) => sum + tiles.length, 0);
    while (kept > MOST_TILES_KEPT) kept -= this.past.shift()?.tiles.length ?? 0;
    this.amend(maze, change);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @type {(from: Maze[], to: Maze[]) => void} */
  travel(from, to) {
    const maze = from.pop();
    if (!maze) return;
    to.push(this.maze);
    this.amend(maze, "edit");
  }

  /** @param {string[]} solvers */
  choose(solvers) {
    this.solvers = solvers;
    this.amend(this.maze, "new");
  }
}

/** @type {(maze: Maze, place: number) => { x: number, y: number }} */
export const pointOf = ({ width }, place) => ({ x: place % width, y: Math.floor(place / width) });

/** @type {(maze: Maze, place: number) => "start" | "goal" | undefined} */
export const endAt = ({ start, goal }, place) =>
  place === start ? "start" : place === goal ? "goal" : undefined;

/**
 * The same maze if that changes nothing. An end keeps its floor, though that may take a weight.
 * @type {(maze: Maze, rules: Rules, places: number[], tile: number) => Maze}
 */
export function painted(maze, rules, places, tile) {
  const suitsEnds = rules.heaviest ? tile !== WALL : tile === FLOOR;
  const changed = places.filter((at) => maze.tiles[at] !== tile && (suitsEnds || !endAt(maze, at)));
  if (changed.length === 0) return maze;
  const tiles = maze.tiles.slice();
  for (const place of changed) tiles[place] = tile;
  return { ...maze, tiles };
}

/**
 * The same maze if it cannot stand there.
 * @type {(maze: Maze, rules: Rules, end: "start" | "goal", place: number) => Maze}
 */
export function withEnd(maze, rules, end, place) {
  const tile = maze.tiles[place];
  const isFree = !endAt(maze, place) && (rules.heaviest ? tile !== WALL : tile === FLOOR);
  return isFree ? { ...maze, [end]: place } : maze;
}
