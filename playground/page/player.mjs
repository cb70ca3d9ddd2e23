// The race's clock, with its buttons and its slider. A step is one state expanded by each solver.
import { byId, onClick } from "./dom.mjs";
import { spelled } from "./lane.mjs";

/** The next solver to finish is reached in about this long, however slow it is. */
const SECONDS_A_LAP = 3.5;
const FEWEST_STEPS_A_SECOND = 6;

export class Player {
  /** @param {() => void} onStep */
  constructor(onStep) {
    this.onStep = onStep;
    /**
     * The steps at which the solvers finish, in order.
     * @type {number[]}
     */
    this.finishes = [];
    this.time = 0; // in steps; Infinity keeps to the end, wherever an edit moves that
    this.frame = 0; // the request for the next, while it plays
    this.slider = byId("step", HTMLInputElement);

    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    onClick("play", () => (this.frame ? this.goTo(this.step) : this.play()));
    onClick("back", () => this.goTo(this.step - 1));
    onClick("forward", () => this.goTo(this.step + 1));
  }

  get last() {
    return this.finishes[this.finishes.length - 1] ?? 0;
  }

  get step() {
    return Math.min(Math.floor(this.time), this.last);
  }

  /** @type {(finishes: number[], startsAgain: boolean) => void} */
  follow(finishes, startsAgain) {
    this.finishes = finishes.sort((a, b) => a - b);
    if (!startsAgain) this.show();
    else if (matchMedia("(prefers-reduced-motion)").matches) this.goTo(Infinity);
    else this.play(0);
  }

  /**
   * Pauses there.
   * @param {number} step
   */
  goTo(step) {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.time = step >= this.last ? Infinity : Math.max(step, 0);
    this.show();
  }

  play(from = this.step < this.last ? this.step : 0) {
    cancelAnimationFrame(this.frame);
    this.time = from;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      const next = this.finishes.find((finish) => finish > this.time) ?? 0;
      const rate = Math.max(next / SECONDS_A_LAP, FEWEST_STEPS_A_SECOND);
      this.time += rate * Math.min((now - before) / 1000, 0.25);
      before = now;
      this.frame = requestAnimationFrame(advance);
      if (this.time >= this.last) this.goTo(Infinity);
      else this.show();
    };
    advance();
  }

  show() {
    const { step, last } = this;
    Object.assign(this.slider, { max: last, value: step });
    byId("clock", HTMLSpanElement).textContent = `step ${spelled(step)} of ${spelled(last)}`;
    byId("play", HTMLButtonElement).textContent = this.frame
      ? "Pause"
      : step < last
        ? "Play"
        : "Replay";
    this.onStep();
  }
}
