// The panel in which a visitor's own function is checked.
import { changeRules } from "./choices.mjs";
import { attempt, byId, embedded, make, messageOf, onClick } from "./dom.mjs";
import { Engine, Refusal, flagsOf } from "./engine.mjs";
import { keep, recall } from "./keeping.mjs";
import { guessName } from "./names.mjs";
import { Sandbox } from "./sandbox.mjs";

const EXAMPLES = {
  "example-matrix": { rules: "grid4", arguments: "matrix,from-rc,to-rc" },
  "example-ice": { rules: "ice", arguments: "text" },
};

const ABOUT_FLAGS = "Any other flags above are those of the program: mazebench check --call.";

/**
 * The program breaks its lines for a terminal.
 * @type {(text: string | undefined, className?: string) => HTMLElement[]}
 */
function paragraphs(text = "", className = "") {
  const joined = text.replace(/([^.:)\n])\n {0,4}(?=[a-z])(?!at )/g, "$1 ").trim();
  const lines = joined.split("\n").filter((line) => line.trim());
  return joined
    ? [make("div", { className }, ...lines.map((line) => make("p", {}, line.trim())))]
    : [];
}

export class Checker {
  /**
   * @param {import("./model.mjs").Model} model
   * @param {import("./race.mjs").Race} race
   */
  constructor(model, race) {
    this.model = model;
    this.race = race;
    this.form = byId("checking", HTMLFormElement);
    this.source = byId("source", HTMLTextAreaElement);
    this.name = byId("name", HTMLInputElement);
    this.takes = byId("arguments", HTMLSelectElement);
    this.seconds = byId("seconds", HTMLInputElement);
    this.result = byId("result", HTMLDivElement);
    /** @type {Engine | undefined} */
    this.engine = undefined;

    const kept = recall("function");
    if (Array.isArray(kept)) this.fields.forEach((field, i) => (field.value = kept[i]));
    else this.fill("example-matrix");
    this.name.placeholder = guessName(this.source.value);
    this.form.oninput = () => attempt(() => this.remember());
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.check();
    };
    onClick("stop", () => this.engine?.stop("You stopped the check, so it has no verdict."));
    for (const id of /** @type {(keyof EXAMPLES)[]} */ (Object.keys(EXAMPLES)))
      onClick(`show-${id}`, () => this.showExample(id));
  }

  get fields() {
    return [this.source, this.name, this.takes, this.seconds];
  }

  remember() {
    this.name.placeholder = guessName(this.source.value);
    this.result.classList.add("stale");
    keep(
      "function",
      this.fields.map((field) => field.value)
    );
  }

  /** @param {keyof EXAMPLES} id */
  fill(id) {
    this.source.value = embedded(id);
    this.name.value = "";
    this.takes.value = EXAMPLES[id].arguments;
  }

  /** @param {keyof EXAMPLES} id */
  showExample(id) {
    const { model } = this;
    const isOwn = !["\n", ...Object.keys(EXAMPLES).map(embedded)].includes(
      `${this.source.value.trim()}\n`
    );
    if (isOwn && !confirm("Replace your code with the example?")) return;
    this.fill(id);
    const rules = model.rulesNamed(EXAMPLES[id].rules);
    if (rules !== model.rules) changeRules(model, rules);
    this.remember();
  }

  /** @type {(activity: string, done?: number, total?: number) => void} */
  showProgress(activity, done = 0, total = 0) {
    byId("activity", HTMLSpanElement).textContent = activity;
    byId("progress", HTMLProgressElement).value = done / (total || 1);
  }

  async check() {
    const code = {
      source: this.source.value,
      name: this.name.value.trim() || this.name.placeholder,
    };
    const sandbox = new Sandbox();
    const engine = new Engine((message) => {
      if (message.kind === "progress")
        this.showProgress(message.activity, message.done, message.total);
      else if (message.kind === "start") sandbox.start(code, message.port);
      else if (message.hasHung) sandbox.discard();
      else sandbox.stop();
    });
    const { rules } = this.model.maze;
    const words = [
      `--call=${code.name}`,
      `--args=${this.takes.value}`,
      `--timeout=${this.seconds.value}`,
    ];
    this.setBusy(engine);
    try {
      if (!code.name) throw new Error("No function was found in the code. Give its name.");
      this.report(await engine.run("check", [...flagsOf(this.model.maze), ...words]), rules);
    } catch (error) {
      const { cause, notes } =
        error instanceof Refusal ? error.parts : { cause: messageOf(error), notes: "" };
      const title = make("h3", { className: "incomplete" }, "Not checked");
      this.result.replaceChildren(title, ...paragraphs(cause), ...paragraphs(notes, "notes"));
    }
    engine.stop("");
    sandbox.discard();
    this.setBusy(undefined);
    this.result.scrollIntoView({ block: "nearest" });
  }

  /** @param {Engine | undefined} engine of the check that is under way */
  setBusy(engine) {
    this.engine = engine;
    byId("check", HTMLButtonElement).disabled = !!engine;
    byId("running", HTMLDivElement).hidden = !engine;
    this.result.setAttribute("aria-busy", `${!!engine}`);
    if (!engine) return;
    this.result.replaceChildren();
    this.result.classList.remove("stale");
    this.showProgress("trying it on a few small mazes");
  }

  /** @param {Finding} finding */
  load(finding) {
    if (!finding.maze) return;
    this.race.findings.set(finding.maze, finding);
    this.race.featured = this.race.ownLane.name;
    if (this.model.maze !== finding.maze) this.model.change(finding.maze, "new");
  }

  /** @type {(finding: Finding) => HTMLElement} */
  describe(finding) {
    const show = make("button", { hidden: !finding.maze }, "Show this maze");
    show.onclick = () => {
      this.load(finding);
      this.race.stage.scrollIntoView({ block: "nearest" });
    };
    const { found, cause, explanation } = finding;
    const whole = explanation ? [make("pre", { tabIndex: 0 }, explanation.trim())] : [];
    return make("section", {}, ...paragraphs(found), ...paragraphs(cause, "cause"), ...whole, show);
  }

  /** @type {(reply: Reply<"check">, rules: string) => void} */
  report({ verdict, notes, summary, findings }, rules) {
    const title = { passed: "Passed", incomplete: "Incomplete", failed: "Failed" }[verdict];
    this.result.replaceChildren(
      make("h3", { className: verdict }, `${title} under the ${rules} rules`),
      ...paragraphs(summary),
      ...findings.map((finding) => this.describe(finding)),
      ...paragraphs(notes + ABOUT_FLAGS, "notes")
    );
    const first = findings.find((finding) => finding.maze);
    if (first) this.load(first);
  }
}
