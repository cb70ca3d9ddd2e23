// The fields that choose the rules, their settings, and a new maze.
import { attempt, byId, make, onClick, optionFor, tell } from "./dom.mjs";
import { flagsOf } from "./engine.mjs";
import { FLOOR } from "./model.mjs";

/**
 * Mazes that nobody has drawn on. Other rules get a maze of their own in place of one.
 * @type {WeakSet<number[]>}
 */
export const untouched = new WeakSet();

/** @type {(model: import("./model.mjs").Model, rules: Rules) => void} */
export function changeRules(model, rules) {
  const { maze } = model;
  const tiles = maze.tiles.map((tile) => Math.min(tile, FLOOR));
  model.change({ ...maze, rules: rules.name, settings: {}, tiles }, "new");
  if (maze.tiles.some((tile) => tile > FLOOR))
    tell("Only the walls carry over to other rules. Undo brings back the rest.");
}

/**
 * @param {import("./model.mjs").Model} model
 * @param {import("./engine.mjs").Engine} engine
 */
export function offerChoices(model, engine) {
  const rulesFields = ["rules", "check-rules"].map((id) => byId(id, HTMLSelectElement));
  const family = byId("family", HTMLSelectElement);
  const size = byId("size", HTMLInputElement);
  const settings = byId("settings", HTMLSpanElement);

  /** @type {(rules: Pick<Maze, "rules" | "settings">, name: string) => Promise<void>} */
  async function generate(rules, name) {
    const seed = Math.floor(Math.random() * 1e9);
    const recipe = [`--family=${name}`, `--size=${size.value.trim()}`, `--seed=${seed}`];
    const { maze } = await engine.run("gen", [...flagsOf(rules), ...recipe]);
    untouched.add(maze.tiles);
    model.change(maze, "new");
    family.value = name;
    tell("");
  }

  /**
   * The engine has the last word on a value.
   * @type {(key: string, value: string) => Promise<void>}
   */
  async function changeSetting(key, value) {
    const changed = () => ({ ...model.maze, settings: { ...model.maze.settings, [key]: value } });
    await engine.check(changed()).finally(follow);
    model.change(changed(), "edit");
  }

  /** @param {Rules["settings"][number]} setting */
  function fieldFor({ name, summary, words, most }) {
    const field = words.length
      ? make("select", { name }, ...words.map((word) => make("option", {}, word)))
      : make("input", { name, type: "number", min: "0", max: `${most}` });
    field.onchange = () => attempt(() => changeSetting(name, field.value));
    return make("label", { title: summary }, make("span", {}, name), field);
  }

  /** @type {Rules | undefined} */
  let shown;
  function follow() {
    const { maze, rules } = model;
    if (rules !== shown) {
      shown = rules;
      settings.replaceChildren(...rules.settings.map(fieldFor));
      family.replaceChildren(...rules.families.map(optionFor));
      family.value = rules.family;
      byId("summary", HTMLSpanElement).textContent = rules.summary;
    }
    for (const field of rulesFields) field.value = rules.name;
    settings.querySelectorAll("select, input").forEach((field, i) => {
      const { name, usual } = rules.settings[i];
      Object.assign(field, { value: maze.settings[name] ?? usual });
    });
  }

  for (const field of rulesFields) {
    field.append(...model.choices.rules.map(optionFor));
    field.onchange = () => {
      const rules = model.rulesNamed(field.value);
      const keep = () => changeRules(model, rules);
      if (!untouched.has(model.maze.tiles)) keep();
      else generate({ rules: rules.name, settings: {} }, rules.family).catch(keep);
    };
  }
  const again = () => generate(model.maze, family.value);
  family.onchange = size.onchange = () => attempt(again);
  onClick("generate", again);
  model.watch(follow);
}
