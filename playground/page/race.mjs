// Keeps a lane for each chosen solver, and has the engine race them again after each change.
import { attempt, byId, make, optionFor } from "./dom.mjs";
import { filesOf, flagsOf } from "./engine.mjs";
import { Lane } from "./lane.mjs";
import { pointOf } from "./model.mjs";
import { Player } from "./player.mjs";

const MOST_SOLVERS = 6;

/** Of a lane's caption and verdict, in pixels. */
const LANE_MARGIN = 80;

/**
 * Gives a function that starts the job; or, if that is under way, has it done once more.
 * @param {() => Promise<void>} job
 */
function coalesced(job) {
  let [isBusy, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isBusy) return;
    for (isBusy = true; isWanted; await attempt(job)) isWanted = false;
    isBusy = false;
  };
}

export class Race {
  /**
   * @param {import("./model.mjs").Model} model
   * @param {import("./engine.mjs").Engine} engine
   * @param {import("./editor.mjs").Editor} editor
   */
  constructor(model, engine, editor) {
    this.model = model;
    this.engine = engine;
    this.editor = editor;
    this.stage = byId("lanes", HTMLDivElement);
    this.adder = byId("add-solver", HTMLSelectElement);
    /** @type {Lane[]} */
    this.lanes = [];
    /** The maze that the lanes' searches are of, and its best answer. */
    this.raced = { maze: model.maze, truth: "" };
    /**
     * What a check has found on which maze.
     * @type {WeakMap<Maze, Finding>}
     */
    this.findings = new WeakMap();
    this.ownLane = this.newLane({ name: "your function", summary: "What the check has found" });
    this.ownLane.remove.hidden = true;
    /** The one that a narrow screen shows large. */
    this.featured = "";
    this.startsAgain = true;
    this.speaksTile = false;
    this.inspect = coalesced(() => this.askAboutTile());
    this.player = new Player(() => this.show());

    const rerun = coalesced(() => this.run());
    this.adder.onchange = () => model.choose([...model.solvers, this.adder.value]);
    editor.onPoint = (isByKey) => {
      this.speaksTile = isByKey;
      this.show();
    };
    new ResizeObserver(() => this.show()).observe(this.stage);
    model.watch((change) => {
      this.startsAgain = this.startsAgain || change === "new";
      this.stage.setAttribute("aria-busy", "true");
      this.show();
      rerun();
    });
  }

  /** @param {Named} about */
  newLane(about) {
    const lane = new Lane(about);
    this.editor.attach(lane.canvas);
    lane.remove.onclick = () =>
      this.model.choose(this.model.solvers.filter((s) => s !== lane.name));
    lane.element.onclick = () => {
      this.featured = lane.name;
      this.show();
    };
    return lane;
  }

  async run() {
    const { maze, solvers, choices } = this.model;
    const words = [...flagsOf(maze), ...solvers.map((name) => `--solvers=${name}`)];
    const { lanes, able, truth } = await this.engine.run("race", words, filesOf(maze));
    if (lanes.length === 0) return this.model.choose([...solvers, "dijkstra"]);
    this.raced = { maze, truth };
    this.lanes = lanes.slice(0, MOST_SOLVERS).map((search) => {
      const about =
        choices.solvers.find(({ name }) => name === search.solver) ?? choices.solvers[0];
      const lane = this.lanes.find(({ name }) => name === search.solver) ?? this.newLane(about);
      lane.remove.hidden = lanes.length === 1;
      lane.take(search);
      return lane;
    });
    this.offer(
      choices.solvers.filter(({ name }) => able.includes(name) && !solvers.includes(name))
    );
    const isCurrent = maze === this.model.maze && solvers === this.model.solvers;
    this.stage.setAttribute("aria-busy", `${!isCurrent}`);
    this.player.follow(
      this.lanes.map((lane) => lane.lastStep),
      this.startsAgain
    );
    this.startsAgain = this.startsAgain && !isCurrent;
  }

  /** @param {Replies["list"]["solvers"]} others */
  offer(others) {
    /** @type {(label: string, areFlawed: boolean) => HTMLElement} */
    const group = (label, areFlawed) =>
      make("optgroup", { label }, ...others.filter((s) => s.isFlawed === areFlawed).map(optionFor));
    const prompt = make("option", { disabled: true, selected: true }, "Add a solver…");
    this.adder.replaceChildren(prompt, group("Sound", false), group("With a known mistake", true));
    this.adder.disabled = this.lanes.length >= MOST_SOLVERS;
  }

  /**
   * In as many columns as make the tiles largest.
   * @param {Lane[]} lanes
   */
  arrange(lanes) {
    const { stage } = this;
    const { width, height } = this.model.maze;
    const elements = lanes.map((lane) => lane.element);
    if (
      elements.length !== stage.children.length ||
      elements.some((e, i) => e !== stage.children[i])
    )
      stage.replaceChildren(...elements);
    const featured = lanes.find((lane) => lane.name === this.featured) ?? lanes[0];
    for (const lane of lanes) lane.element.classList.toggle("featured", lane === featured);
    const sides = lanes.map((_, i) => {
      const rows = Math.ceil(lanes.length / (i + 1));
      const across = stage.clientWidth / (i + 1);
      const side = Math.min(across / width, (stage.clientHeight / rows - LANE_MARGIN) / height);
      return across < 260 && i > 0 ? -Infinity : side;
    });
    stage.style.setProperty("--columns", `${sides.indexOf(Math.max(...sides)) + 1}`);
    stage.style.setProperty("--shape", `${width / height}`);
  }

  /** An edit is drawn at once, under the last race, until the next is ready. */
  show() {
    const { maze, rules } = this.model;
    const { cursor } = this.editor;
    const finding = this.findings.get(maze);
    const lanes = finding ? [this.ownLane, ...this.lanes] : this.lanes;
    const fits = maze.width === this.raced.maze.width && maze.height === this.raced.maze.height;
    this.arrange(lanes);
    for (const lane of lanes) {
      const overlay =
        finding && lane === this.ownLane
          ? lane.showFinding(finding)
          : lane.showStep(this.raced.maze, this.player.step, this.raced.truth);
      lane.canvas.paint(maze, rules.heaviest > 0, { ...(fits && overlay), cursor });
    }
    this.inspect();
  }

  async askAboutTile() {
    const { cursor } = this.editor;
    const { maze, rules } = this.model;
    const place = byId("place", HTMLSpanElement);
    if (cursor === undefined || this.stage.getAttribute("aria-busy") === "true") {
      place.textContent = "";
      return this.lanes.forEach((lane) => lane.showTile());
    }
    const { x, y } = pointOf(maze, cursor);
    const { lanes } = await this.engine.run("tile", [x, y, this.player.step].map(String));
    if (cursor !== this.editor.cursor || maze !== this.model.maze) return; // it is asked again
    this.lanes.forEach((lane, i) => lane.showTile(lanes[i]));
    const tile = maze.tiles[cursor];
    const kind = tile && rules.heaviest ? `weight ${tile}` : ["wall", "floor", "rough"][tile];
    place.textContent = `tile ${x},${y}: ${kind}`;
    if (!this.speaksTile) return;
    this.speaksTile = false;
    const told = this.lanes.map((lane) => `${lane.name}: ${lane.tile.textContent}`);
    byId("spoken", HTMLParagraphElement).textContent = [place.textContent, ...told].join(". ");
  }
}
