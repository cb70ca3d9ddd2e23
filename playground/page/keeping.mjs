// A maze and its solvers as a link, and the visitor's work in the browser's storage.
import { pack, unpack } from "./bytes.mjs";
import { messageOf } from "./dom.mjs";

const MARK = "#maze=";
const MOST_UNPACKED_BYTES = 2e6;

/** @typedef {{ maze: Maze, solvers: string[] }} Scene */

/** @param {Scene} scene */
export async function linkTo({ maze, solvers }) {
  const packed = await pack(new Blob([JSON.stringify({ maze, solvers })]));
  return location.href.split("#")[0] + MARK + packed;
}

/** @param {string} text */
export const isLink = (text) => /^\S*#maze=\S*$/.test(text.trim());

/**
 * Takes only what a scene is made of. The engine then checks that it is a maze.
 * @param {any} given
 * @param {Replies["list"]} choices
 * @returns {Scene}
 */
export function sceneFrom(given, choices) {
  const { rules, settings, width, height, start, goal, tiles } = given.maze;
  const own = choices.rules.find(({ name }) => name === rules);
  const numbers = [width, height, start, goal, ...tiles];
  const isWhole = numbers.every((number) => number === number >>> 0);
  if (!own || !isWhole) throw new Error("it is not a maze");
  const values = own.settings.map(({ name, usual }) => [name, `${settings[name] ?? usual}`]);
  if (values.some(([, value]) => !/^\w+$/.test(value))) throw new Error("it has a bad setting");
  const names = choices.solvers.map(({ name }) => name);
  return {
    maze: {
      rules,
      settings: Object.fromEntries(values),
      width,
      height,
      start,
      goal,
      tiles: [...tiles],
    },
    solvers: [...new Set(given.solvers)].filter((name) => names.includes(name)),
  };
}

/**
 * @param {string} link
 * @param {Replies["list"]} choices
 * @param {import("./engine.mjs").Engine} engine
 */
export async function readLink(link, choices, engine) {
  try {
    const text = await (await unpack(link.trim().split(MARK)[1], MOST_UNPACKED_BYTES)).text();
    const scene = sceneFrom(JSON.parse(text), choices);
    await engine.check(scene.maze);
    return scene;
  } catch (error) {
    throw new Error(`That link holds no maze, and may have been cut short: ${messageOf(error)}`);
  }
}

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(`${localStorage.getItem(`mazebench-${key}`)}`);
  } catch (unreadable) {
    return null;
  }
}

let hasWarned = false;

/**
 * Throws once, if the browser keeps nothing.
 * @type {(key: string, value: unknown) => void}
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`mazebench-${key}`, JSON.stringify(value));
  } catch (error) {
    if (hasWarned) return;
    hasWarned = true;
    throw new Error(`This browser will not keep your work for a reload: ${messageOf(error)}`);
  }
}
