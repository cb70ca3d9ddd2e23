// Finding and calling a user's function, in Node or in a browser's worker.
"use strict";

/** @typedef {(...values: unknown[]) => unknown} Solver */
/** @typedef {string | (string | unknown[])[]} Grid */
/** @typedef {null | number | string | unknown[] | { tuple: number[] }} Argument */

/**
 * How a script is run.
 * @typedef {object} Host
 * @property {(body: string, parameters: string[]) => Function} compile
 * @property {Record<string, unknown>} locals that it gets beside `exports` and `module`
 * @property {(error: unknown) => void} forgive
 */

/**
 * Runs a script, and gives what it declares or exports under a name. An error at the top level is
 * forgiven once that is defined: it is most often a test that needs the puzzle's site.
 * @param {string} source
 * @param {string} name
 * @param {Host} host
 * @returns {any}
 */
function runScript(source, name, host) {
  const strict = /^\s*["']use strict/.test(source) ? '"use strict";' : "";
  const getter = name === "default" ? "undefined" : name;
  /** @type {{ exports: any }} */
  const own = { exports: {} };
  /** @type {() => unknown} */
  let declared = () => undefined;
  /** @param {() => unknown} get */
  const __expose = (get) => (declared = get);
  const locals = { ...host.locals, exports: own.exports, module: own, __expose };
  const body = host.compile(`${strict}__expose(() => ${getter});${source}`, Object.keys(locals));
  const find = () => {
    try {
      return declared();
    } catch (undeclared) {
      return undefined;
    }
  };
  try {
    body(...Object.values(locals));
  } catch (error) {
    if (!find()) throw error;
    host.forgive(error);
  }
  const isWhole = name === "default" || own.exports.name === name;
  return find() || own.exports[name] || (isWhole ? own.exports : undefined);
}

/**
 * A name is bare, or like Class.method.
 * @param {string} name
 */
function splitName(name) {
  if (!/^[\w$]+(\.[\w$]+)?$/.test(name)) throw `'${name}' is not the name of a function`;
  return name.split(".");
}

/**
 * @param {any} found under the first part of the name
 * @param {string} [method]
 * @returns {Solver | undefined}
 */
function asSolver(found, method) {
  if (!method) return typeof found === "function" ? found : undefined;
  if (found && typeof found[method] === "function") return found[method].bind(found);
  if (found && found.prototype && typeof found.prototype[method] === "function")
    return (...values) => new found()[method](...values);
  return undefined;
}

/**
 * A copy that the function may spoil.
 * @param {Argument} argument
 * @param {Grid} grid
 * @returns {unknown}
 */
function fresh(argument, grid) {
  if (argument === null) return typeof grid === "string" ? grid : grid.map((row) => row.slice());
  if (typeof argument !== "object") return argument;
  const items = Array.isArray(argument) ? argument : argument.tuple;
  return items.map((item) => fresh(/** @type {Argument} */ (item), grid));
}

/**
 * @param {string} _key
 * @param {any} value
 */
function plain(_key, value) {
  if (typeof value === "bigint") return Number(value);
  const isList = typeof value === "object" && value !== null && Symbol.iterator in value;
  return isList ? Array.from(value) : value;
}

/**
 * @param {unknown} value
 * @param {(value: unknown) => string} inspect for what is not JSON
 */
function asText(value, inspect) {
  if (value === false || value === undefined) return "null";
  if (typeof value === "string" && value.includes("\n")) return value;
  try {
    return JSON.stringify(value, plain) || inspect(value); // Infinity is null
  } catch (circular) {
    return inspect(value);
  }
}

module.exports = { asSolver, asText, fresh, runScript, splitName };
