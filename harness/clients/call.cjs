// The JavaScript side of `mazebench --call FILE:FUNCTION`.
//
// It loads the user's file, and serves its function by the line protocol: requests come on
// descriptor 3, and replies go to descriptor 4. harness/runner/server/function.h says how they
// differ from a server's.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const util = require("util");
const vm = require("vm");

const { importModule, isModule, readSource } = require("./modules.cjs");
const { lendQueues } = require("./queues.cjs");

const PROTOCOL = 1;
const REQUESTS = 3;
const REPLIES = 4;

/** @typedef {(...values: unknown[]) => unknown} Solver */
/** @typedef {null | number | string | unknown[] | { tuple: number[] }} Argument */
/** @typedef {{ grid: number, arguments: Argument[] }} Call */
/** @typedef {{ returned?: string, raised?: string }} Result */

/**
 * What went wrong at the top level of a file that still defined the function.
 * @type {string[]}
 */
const forgiven = [];

/** @param {string} line */
function isNotUsersFrame(line) {
  return /^\s+at /.test(line) && (line.includes(__dirname) || /(at |async |\()node:/.test(line));
}

/**
 * The stack, without our own frames and Node's.
 * @param {unknown} error
 */
function describe(error) {
  const lines = (error instanceof Error ? `${error.stack}` : util.inspect(error)).split("\n");
  return lines.filter((line) => !isNotUsersFrame(line)).join("\n");
}

/**
 * Runs a script, and gives what it declares or exports under a name. An error at the top level is
 * forgiven once that is defined: it is most often a test that needs the puzzle's site.
 * @param {string} file
 * @param {string} name
 * @returns {any}
 */
function runScript(file, name) {
  const source = readSource(file);
  const strict = /^\s*["']use strict/.test(source) ? '"use strict";' : "";
  const getter = name === "default" ? "undefined" : name;
  const parameters = ["exports", "require", "module", "__filename", "__dirname", "__expose"];
  const body = vm.compileFunction(`${strict}__expose(() => ${getter});${source}`, parameters, {
    filename: file,
  });
  /** @type {{ exports: any }} */
  const own = { exports: {} };
  /** @type {() => unknown} */
  let declared = () => undefined;
  /** @param {() => unknown} get */
  const expose = (get) => (declared = get);
  const find = () => {
    try {
      return declared();
    } catch (undeclared) {
      return undefined;
    }
  };
  try {
    body(own.exports, createRequire(file), own, file, path.dirname(file), expose);
  } catch (error) {
    if (!find()) throw error;
    forgiven.push(describe(error));
  }
  const isWhole = name === "default" || own.exports.name === name;
  return find() || own.exports[name] || (isWhole ? own.exports : undefined);
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {Promise<Solver>}
 */
async function loadFunction(file, name) {
  if (!/^[\w$]+(\.[\w$]+)?$/.test(name)) throw `'${name}' is not the name of a function`;
  const [first, method] = name.split(".");
  lendQueues(readSource(file));
  const exported = isModule(file) && (await importModule(file));
  const isDefault = exported && exported.default && exported.default.name === first;
  const found = exported ? exported[isDefault ? "default" : first] : runScript(file, first);
  if (!method && typeof found === "function") return found;
  if (found && typeof found[method] === "function") return found[method].bind(found);
  if (found && found.prototype && typeof found.prototype[method] === "function")
    return (...values) => new found()[method](...values);
  throw `${file} ${exported ? "exports" : "has"} no function ${name}`;
}

/**
 * Notes the errors of the promises that the top level has left behind. Node tells of those in
 * order, so one of our own marks the end, without giving the user's timers and streams a turn.
 * @returns {Promise<void>}
 */
function hearRejections() {
  const last = Symbol();
  return new Promise((resolve) => {
    process.on("unhandledRejection", (error) => {
      if (error === last) resolve();
      else forgiven.push(describe(error));
    });
    Promise.reject(last);
  });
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

/** @param {unknown} value */
function asText(value) {
  if (value === false || value === undefined) return "null";
  if (typeof value === "string" && value.includes("\n")) return value;
  try {
    return JSON.stringify(value, plain); // in which Infinity is null
  } catch (circular) {
    return util.inspect(value, { maxArrayLength: Infinity });
  }
}

class Client {
  /** @param {Solver} solver */
  constructor(solver) {
    this.solver = solver;
    /** @type {(string | (string | unknown[])[])[]} */
    this.grids = [];
    this.nanoseconds = 0; // in the calls alone
  }

  /**
   * @param {Argument} argument
   * @param {number} index
   * @returns {unknown}
   */
  fresh(argument, index) {
    const grid = this.grids[index];
    if (argument === null) return typeof grid === "string" ? grid : grid.map((row) => row.slice());
    if (typeof argument !== "object") return argument;
    const items = Array.isArray(argument) ? argument : argument.tuple;
    return items.map((item) => this.fresh(/** @type {Argument} */ (item), index));
  }

  /**
   * @param {Call} request
   * @returns {Promise<Result>}
   */
  async solve(request) {
    const { solver } = this;
    const values = request.arguments.map((argument) => this.fresh(argument, request.grid));
    const start = process.hrtime.bigint();
    try {
      const result = solver(...values);
      const value = result instanceof Promise ? await result : result;
      this.nanoseconds += Number(process.hrtime.bigint() - start);
      return { returned: asText(value) };
    } catch (error) {
      return { raised: describe(error) };
    }
  }

  /**
   * @param {Call & { op: string, value: string | string[], passes: number,
   *   requests: Call[] }} request
   */
  async answer(request) {
    if (request.op === "hello") return { protocol: PROTOCOL, errors: forgiven };
    if (request.op === "solve") return this.solve(request);
    if (request.op === "load") {
      this.grids[request.grid] = request.value;
      return {};
    }
    /** @type {Result[]} */
    const replies = [];
    this.nanoseconds = 0;
    for (let pass = 0; pass < request.passes; pass++)
      for (const [i, each] of request.requests.entries()) replies[i] = await this.solve(each);
    return { ns: this.nanoseconds, replies };
  }
}

/** Each request ends in a newline, and the next is not sent before its reply. */
function readRequest() {
  const chunks = [];
  for (;;) {
    const chunk = Buffer.allocUnsafe(1 << 16);
    const length = fs.readSync(REQUESTS, chunk);
    if (length === 0) process.exit(0);
    chunks.push(chunk.subarray(0, length));
    if (chunk[length - 1] === 10) return JSON.parse(Buffer.concat(chunks).toString());
  }
}

async function main() {
  const [file, name] = process.argv.splice(2);
  const client = new Client(await loadFunction(path.resolve(file), name));
  await hearRejections();
  for (;;) {
    const request = readRequest();
    const reply = { id: request.id, ...(await client.answer(request)) };
    fs.writeFileSync(REPLIES, `${JSON.stringify(reply).replace(/\\u0000/g, " ")}\n`);
  }
}

main().catch((error) => {
  fs.writeFileSync(2, `${typeof error === "string" ? error : describe(error)}\n`);
  process.exit(1);
});
