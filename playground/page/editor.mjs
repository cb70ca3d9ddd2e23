// Drawing on the maze, by mouse, touch or keyboard, on any of the canvases that show it.
import { byId, isTyping, onClick } from "./dom.mjs";
import { FLOOR, ROUGH, WALL, endAt, painted, pointOf, withEnd } from "./model.mjs";

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The places of a line with no diagonal gaps, which a walker could slip through.
 * @type {(maze: Maze, from: number, to: number) => number[]}
 */
function line(maze, from, to) {
  const [a, b] = [pointOf(maze, from), pointOf(maze, to)];
  const [across, down] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  const places = [from];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    places.push(from + Math.sign(b.x - a.x) * x + Math.sign(b.y - a.y) * y * maze.width);
  }
  return places;
}

export class Editor {
  /** @param {import("./model.mjs").Model} model */
  constructor(model) {
    this.model = model;
    /**
     * The tile that is pointed at.
     * @type {number | undefined}
     */
    this.cursor = undefined;
    /**
     * Told when that moves.
     * @type {(isByKey: boolean) => void}
     */
    this.onPoint = () => {};
    this.brushes = byId("brushes", HTMLFormElement);
    this.weight = byId("weight", HTMLInputElement);

    this.weight.oninput = () => (this.brush.value = "weight");
    this.brushes.onsubmit = (event) => event.preventDefault();
    onClick("undo", () => model.undo());
    onClick("redo", () => model.redo());
    onClick("clear", () => this.apply(this.paint([...model.maze.tiles.keys()], FLOOR)));
    addEventListener("keydown", (event) => this.undoByKey(event));
    model.watch(() => this.follow());
  }

  get brush() {
    return /** @type {RadioNodeList} */ (this.brushes.elements.namedItem("brush"));
  }

  follow() {
    const { maze, rules, past, future } = this.model;
    byId("undo", HTMLButtonElement).disabled = past.length === 0;
    byId("redo", HTMLButtonElement).disabled = future.length === 0;
    for (const [name, isOffered] of Object.entries({
      rough: rules.hasRough,
      weight: rules.heaviest,
    })) {
      byId(`${name}-brush`, HTMLLabelElement).hidden = !isOffered;
      if (!isOffered && this.brush.value === name) this.brush.value = "wall";
    }
    if (this.cursor !== undefined && this.cursor >= maze.tiles.length) this.cursor = undefined;
  }

  get brushTile() {
    const typed = Math.round(this.weight.valueAsNumber) || 1;
    const weight = Math.min(Math.max(typed, 1), this.model.rules.heaviest);
    return { wall: WALL, rough: ROUGH, weight }[this.brush.value] ?? FLOOR;
  }

  /**
   * A stroke that begins on the brush's own tile rubs out.
   * @param {number} place
   */
  tileForStroke(place) {
    const tile = this.brushTile;
    return this.model.maze.tiles[place] === tile && this.brush.value !== "weight" ? FLOOR : tile;
  }

  /** @type {(places: number[], tile: number) => Maze} */
  paint(places, tile) {
    return painted(this.model.maze, this.model.rules, places, tile);
  }

  /** @type {(end: "start" | "goal", place: number) => Maze} */
  move(end, place) {
    return withEnd(this.model.maze, this.model.rules, end, place);
  }

  /** @param {Maze} maze */
  apply(maze) {
    if (maze !== this.model.maze) this.model.change(maze, "edit");
  }

  /** @type {(place: number | undefined, isByKey: boolean) => void} */
  point(place, isByKey) {
    if (place === this.cursor && !isByKey) return;
    this.cursor = place;
    this.onPoint(isByKey);
  }

  /** @param {import("./canvas.mjs").MazeCanvas} canvas */
  attach(canvas) {
    const { element } = canvas;
    /** @type {((place: number) => void) | undefined} */
    let stroke;
    element.onpointerdown = (event) => {
      const { place, isInside } = canvas.locate(this.model.maze, event);
      if (!isInside || event.button !== 0 || !event.isPrimary) return;
      element.setPointerCapture(event.pointerId);
      stroke = this.beginStroke(place, event.pointerType === "touch" ? canvas.reachOfFinger : 0);
      this.point(place, false);
    };
    element.onpointermove = (event) => {
      if (!event.isPrimary) return;
      const { place, isInside } = canvas.locate(this.model.maze, event);
      stroke?.(place);
      element.style.cursor = isInside && endAt(this.model.maze, place) ? "grab" : "";
      this.point(isInside ? place : undefined, false);
    };
    element.onlostpointercapture = () => (stroke = undefined);
    element.onpointerleave = (event) =>
      event.pointerType !== "touch" && this.point(undefined, false);
    element.onfocus = () => this.point(this.cursor ?? this.model.maze.start, true);
    element.onkeydown = (event) => this.press(event) && event.preventDefault();
  }

  /**
   * It drags an end that is within reach, and otherwise paints. All of it is one step to undo.
   * @param {number} first
   * @param {number} reach in tiles
   * @returns {(place: number) => void} to go on with it
   */
  beginStroke(first, reach) {
    const { model } = this;
    const before = model.maze;
    const at = pointOf(before, first);
    /** @param {"start" | "goal"} end */
    const distanceTo = (end) => {
      const { x, y } = pointOf(before, before[end]);
      return Math.hypot(x - at.x, y - at.y);
    };
    const nearest = distanceTo("start") <= distanceTo("goal") ? "start" : "goal";
    const tile = this.brush.value === "look" ? undefined : this.tileForStroke(first);
    let [last, own] = [first, before];
    /** @param {number} place */
    const goOn = (place) => {
      if (model.maze !== own || tile === undefined) return; // it has been undone or replaced
      const isDrag = distanceTo(nearest) <= reach;
      const next = isDrag ? this.move(nearest, place) : this.paint(line(own, last, place), tile);
      if (next !== own && own === before) model.change(next, "edit");
      else if (next !== own) model.amend(next, "edit");
      [last, own] = [place, next];
    };
    goOn(first);
    return goOn;
  }

  /**
   * Tells whether the key is one of the editor's.
   * @param {KeyboardEvent} event
   */
  press({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    const { maze, rules } = this.model;
    const place = this.cursor ?? maze.start;
    const arrow = ARROWS[key];
    if (ctrlKey || metaKey || altKey) return false;
    if (arrow) {
      const { x, y } = pointOf(maze, place);
      const [toX, toY] = [x + arrow[0], y + arrow[1]];
      const isInside = toX >= 0 && toX < maze.width && toY >= 0 && toY < maze.height;
      const next = isInside ? toY * maze.width + toX : place;
      if (shiftKey) this.apply(this.paint([place, next], this.brushTile));
      this.point(next, true);
      return true;
    }
    if (key === " " || key === "Enter") this.apply(this.paint([place], this.tileForStroke(place)));
    else if (key.toLowerCase() === "s") this.apply(this.move("start", place));
    else if (key.toLowerCase() === "e") this.apply(this.move("goal", place));
    else if (/^\d$/.test(key) && rules.heaviest) this.apply(this.paint([place], Number(key)));
    else return false;
    this.point(place, true);
    return true;
  }

  /** @param {KeyboardEvent} event */
  undoByKey(event) {
    const key = event.key.toLowerCase();
    if (isTyping(event) || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.model.redo();
    else this.model.undo();
  }
}
