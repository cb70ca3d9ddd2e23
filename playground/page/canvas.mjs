// Paints a maze, and a search on it, in the colours of the style sheet.
import { FLOOR, WALL, pointOf } from "./model.mjs";

/** @typedef {number[]} Colour red, green and blue */

/**
 * @typedef {object} Overlay
 * @property {Uint32Array} [expandedAt] for each tile, the last step that expanded it; or 0
 * @property {number} [step] the present one
 * @property {number} [lastStep] of the search
 * @property {{ places: number[], ink: "path" | "wrong" }[]} [routes]
 * @property {number} [cursor]
 */

/** @type {(from: Colour, to: Colour, share: number) => Colour} */
const mix = (from, to, share) => from.map((level, i) => level + (to[i] - level) * share);

/** @param {string} hex */
const levelsOf = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

export class MazeCanvas {
  /** @param {HTMLCanvasElement} element */
  constructor(element) {
    this.element = element;
    this.pen = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
    this.small = document.createElement("canvas"); // a pixel for each tile
    this.style = getComputedStyle(element);
    this.layout = { side: 1, left: 0, top: 0 };
  }

  /** @param {string} name */
  ink(name) {
    return this.style.getPropertyValue(`--${name}`).trim();
  }

  /** How many tiles a fingertip may be from what it means. */
  get reachOfFinger() {
    return (16 * devicePixelRatio) / this.layout.side;
  }

  /**
   * The tile that is nearest to the pointer, and whether that is on the maze.
   * @param {Maze} maze
   * @param {MouseEvent} event
   */
  locate({ width, height }, event) {
    const box = this.element.getBoundingClientRect();
    const { side, left, top } = this.layout;
    const scale = this.element.width / box.width;
    const x = Math.floor(((event.clientX - box.left) * scale - left) / side);
    const y = Math.floor(((event.clientY - box.top) * scale - top) / side);
    /** @type {(at: number, size: number) => number} */
    const within = (at, size) => Math.min(Math.max(at, 0), size - 1);
    const isInside = x === within(x, width) && y === within(y, height);
    return { place: within(y, height) * width + within(x, width), isInside };
  }

  /** @type {(maze: Maze, hasWeights: boolean, overlay: Overlay) => void} */
  paint(maze, hasWeights, overlay) {
    const { element, pen } = this;
    element.width = Math.round(element.clientWidth * devicePixelRatio);
    element.height = Math.round(element.clientHeight * devicePixelRatio);
    const side = Math.min(element.width / maze.width, element.height / maze.height);
    const left = Math.floor((element.width - side * maze.width) / 2);
    const top = Math.floor((element.height - side * maze.height) / 2);
    this.layout = { side, left, top };
    const pixels = side / devicePixelRatio;
    pen.setTransform(side, 0, 0, side, left, top);
    pen.lineCap = pen.lineJoin = "round";

    this.paintTiles(maze, hasWeights, overlay);
    if (pixels >= 7) this.paintLines(maze, 1 / pixels);
    if (hasWeights && pixels >= 10) this.paintWeights(maze, pixels);
    for (const [i, { places, ink }] of (overlay.routes ?? []).entries())
      this.paintRoute(maze, places, ink, Math.min(Math.max(0.3, 2 / pixels), 9 / pixels) / (i + 1));
    this.paintEnd(maze, maze.start, "S", Math.max(0.5, 5 / pixels));
    this.paintEnd(maze, maze.goal, "E", Math.max(0.5, 5 / pixels));
    if (overlay.cursor === undefined) return;
    const { x, y } = pointOf(maze, overlay.cursor);
    pen.lineWidth = 2 / pixels;
    pen.strokeStyle = this.ink("cursor");
    pen.strokeRect(x, y, 1, 1);
  }

  /** @type {(maze: Maze, hasWeights: boolean, overlay: Overlay) => void} */
  paintTiles({ width, height, tiles }, hasWeights, { expandedAt, step = 0, lastStep = 1 }) {
    const names = ["wall", "floor", "heavy", "early", "late", "front"];
    const [wall, floor, heavy, early, late, front] = names.map((name) => levelsOf(this.ink(name)));
    const heaviest = Math.log(tiles.reduce((most, tile) => Math.max(most, tile), 9));
    const frontLength = step < lastStep ? Math.max(3, Math.sqrt(lastStep)) : 0;
    const image = new ImageData(width, height);
    tiles.forEach((tile, place) => {
      let colour = tile === WALL ? wall : floor;
      if (tile > FLOOR) colour = mix(floor, heavy, hasWeights ? Math.log(tile) / heaviest : 0.8);
      const at = expandedAt?.[place];
      if (at) {
        const tint = step - at < frontLength ? front : mix(early, late, at / lastStep);
        colour = mix(colour, tint, tile > FLOOR || hasWeights ? 0.55 : 1);
      }
      image.data.set(colour, 4 * place);
      image.data[4 * place + 3] = 255;
    });
    Object.assign(this.small, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
    this.pen.imageSmoothingEnabled = this.layout.side < 2;
    this.pen.drawImage(this.small, 0, 0);
  }

  /** @type {(maze: Maze, thickness: number) => void} */
  paintLines({ width, height }, thickness) {
    this.pen.fillStyle = this.ink("lines");
    for (let x = 1; x < width; x++) this.pen.fillRect(x - thickness / 2, 0, thickness, height);
    for (let y = 1; y < height; y++) this.pen.fillRect(0, y - thickness / 2, width, thickness);
    this.pen.lineWidth = thickness;
    this.pen.strokeStyle = this.ink("edge");
    this.pen.strokeRect(thickness / 2, thickness / 2, width - thickness, height - thickness);
  }

  /** @type {(maze: Maze, pixels: number) => void} */
  paintWeights(maze, pixels) {
    this.pen.fillStyle = this.ink("text");
    maze.tiles.forEach((weight, place) => {
      const size = Math.min(0.7, 1.4 / `${weight}`.length);
      if (weight !== WALL && size * pixels >= 7) this.write(maze, place, `${weight}`, size);
    });
  }

  /**
   * Fonts are not exact at a size below a pixel.
   * @type {(maze: Maze, place: number, text: string, size: number) => void}
   */
  write(maze, place, text, size) {
    const { pen } = this;
    const { x, y } = pointOf(maze, place);
    pen.save();
    pen.translate(x + 0.5, y + 0.5);
    pen.scale(size / 20, size / 20);
    pen.font = "600 20px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillText(text, 0, 7);
    pen.restore();
  }

  /** @type {(maze: Maze, places: number[], ink: string, thickness: number) => void} */
  paintRoute(maze, places, ink, thickness) {
    const { pen } = this;
    pen.beginPath();
    for (const { x, y } of places.map((place) => pointOf(maze, place)))
      pen.lineTo(x + 0.5, y + 0.5);
    pen.lineWidth = thickness;
    pen.strokeStyle = this.ink(ink);
    pen.stroke();
  }

  /** @type {(maze: Maze, place: number, letter: "S" | "E", radius: number) => void} */
  paintEnd(maze, place, letter, radius) {
    const { pen } = this;
    const { x, y } = pointOf(maze, place);
    const drawn = Math.min(radius, (20 * devicePixelRatio) / this.layout.side);
    pen.beginPath();
    pen.arc(x + 0.5, y + 0.5, drawn, 0, 2 * Math.PI);
    pen.fillStyle = this.ink(letter === "S" ? "start" : "goal");
    pen.fill();
    pen.fillStyle = this.ink("floor");
    this.write(maze, place, letter, 1.4 * drawn);
  }
}
