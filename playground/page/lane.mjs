// One panel: a solver's search of the maze, or what a check has found on it.
import { MazeCanvas } from "./canvas.mjs";
import { make } from "./dom.mjs";

/** @param {number} count */
export const spelled = (count) => count.toLocaleString("en");

export class Lane {
  /** @param {Named} about */
  constructor({ name, summary }) {
    this.name = name;
    this.canvas = new MazeCanvas(make("canvas", { tabIndex: 0 }));
    this.canvas.element.setAttribute("role", "application");
    this.canvas.element.setAttribute("aria-label", `The maze, with ${name}`);
    this.canvas.element.setAttribute("aria-describedby", "keys");
    this.count = make("span", { className: "count" });
    this.verdict = make("span", { className: "verdict" });
    this.tile = make("span", { className: "tile" });
    this.remove = make("button", { className: "remove", ariaLabel: `Remove ${name}` }, "×");
    this.element = make(
      "figure",
      { className: "lane" },
      make("figcaption", {}, make("b", { title: summary }, name), this.count, this.remove),
      make("div", { className: "board" }, this.canvas.element),
      make("p", {}, this.verdict, this.tile)
    );
    /** @type {Search | undefined} */
    this.search = undefined;
    this.expandedAt = new Uint32Array(0);
    this.replayed = 0; // the steps that are in that
  }

  /** The step at which it has its answer. One with no order to show has it at once. */
  get lastStep() {
    return this.search?.steps.length ?? 0;
  }

  /** @param {Search | undefined} search */
  take(search) {
    this.search = search;
    this.replayed = Infinity;
  }

  /** @type {(text: string, kind: string) => void} */
  say(text, kind) {
    this.verdict.textContent = this.verdict.title = text;
    this.verdict.className = `verdict ${kind}`;
  }

  /**
   * @param {Maze} maze
   * @param {number} step
   * @param {string} truth the best answer
   * @returns {import("./canvas.mjs").Overlay}
   */
  showStep(maze, step, truth) {
    const { search, lastStep } = this;
    if (!search) return {};
    const { steps, answer, verdict, fault } = search;
    const now = Math.min(step, lastStep);
    if (now < this.replayed)
      [this.expandedAt, this.replayed] = [new Uint32Array(maze.tiles.length), 0];
    while (this.replayed < now) this.expandedAt[steps[this.replayed]] = ++this.replayed;

    const isDone = now === lastStep;
    const verdicts = {
      proved: `${answer}: proved${search.path.length ? " best" : ""}`,
      inexact: `${answer}, but the best is ${truth}`,
      wrong: `wrong: it ${fault}`,
      stopped: "stopped here, with no answer",
    };
    const lacksOrder = lastStep === 0 && search.expanded > 0;
    const count = spelled(isDone ? search.expanded : now);
    this.count.textContent = `${count} expanded${lacksOrder ? ", many at once" : ""}`;
    this.say(isDone ? verdicts[verdict] : "searching…", isDone ? verdict : "");
    const ink = verdict === "wrong" ? "wrong" : "path";
    return {
      expandedAt: this.expandedAt,
      step: now,
      lastStep,
      routes: isDone ? [{ places: search.path, ink }] : [],
    };
  }

  /** @type {(finding: Finding) => import("./canvas.mjs").Overlay} */
  showFinding({ caption = "", best = [], wrong = [], wrongLabel }) {
    this.say(wrongLabel ? `${caption}. In red is ${wrongLabel}.` : caption, "wrong");
    return {
      routes: [
        { places: best, ink: "path" },
        { places: wrong, ink: "wrong" },
      ],
    };
  }

  /** @param {Replies["tile"]["lanes"][number]} [told] */
  showTile(told) {
    const parts = [
      told?.cost && `so far ${told.cost}`,
      told?.estimate && `estimate ${told.estimate}`,
      told && told.times > 1 && `expanded ${spelled(told.times)} times`,
    ];
    this.tile.textContent = parts.filter(Boolean).join(" · ");
  }
}
