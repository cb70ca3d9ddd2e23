// Starts the page: with the visitor's last maze, or else with a race that needs no explaining.
import { Checker } from "./checker.mjs";
import { offerChoices, untouched } from "./choices.mjs";
import { attempt, byId, onClick, tell } from "./dom.mjs";
import { Editor } from "./editor.mjs";
import { Engine } from "./engine.mjs";
import { offerOpening, offerSaving } from "./files.mjs";
import { keep, recall, sceneFrom } from "./keeping.mjs";
import { Model } from "./model.mjs";
import { Race } from "./race.mjs";

/** @type {(engine: Engine, choices: Replies["list"]) => Promise<import("./keeping.mjs").Scene>} */
async function firstScene(engine, choices) {
  const size = byId("size", HTMLInputElement);
  size.value = matchMedia("(max-width: 40rem)").matches ? "21x17" : "35x19";
  try {
    const kept = sceneFrom(recall("scene"), choices);
    await engine.check(kept.maze);
    const { width, height } = kept.maze;
    if (Math.min(width, height) >= 9) size.value = `${width}x${height}`; // not a counterexample's
    return kept;
  } catch (none) {
    const recipe = ["--rules=grid4", "--family=field", `--size=${size.value}`, "--seed=12"];
    const { maze } = await engine.run("gen", recipe);
    untouched.add(maze.tiles);
    return { maze, solvers: ["bfs", "dijkstra-bidirectional", "astar", "greedy"] };
  }
}

/** @param {() => void} repaint */
function offerThemes(repaint) {
  const preference = matchMedia("(prefers-color-scheme: dark)");
  const { classList } = document.documentElement;
  const follow = () => {
    classList.toggle("dark", recall("dark") ?? preference.matches);
    repaint();
  };
  preference.onchange = follow;
  onClick("theme", () => {
    const isDark = classList.toggle("dark");
    repaint();
    keep("dark", isDark === preference.matches ? null : isDark);
  });
  follow();
}

attempt(async () => {
  /** @type {Race | undefined} */
  let race = undefined;
  offerThemes(() => race?.show());
  onClick("dismiss", () => tell(""));
  const engine = new Engine();
  const choices = await engine.run("list");
  const { maze, solvers } = await firstScene(engine, choices);
  const model = new Model(choices, maze, solvers);
  offerChoices(model, engine);
  offerSaving(model, engine);
  await offerOpening(model, engine);
  race = new Race(model, engine, new Editor(model));
  new Checker(model, race);
  model.watch(() => attempt(() => keep("scene", { maze: model.maze, solvers: model.solvers })));
});
