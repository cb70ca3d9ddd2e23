// The JavaScript side of `mazebench --call FILE:FUNCTION`.
//
// It loads the user's file, and serves its function by the line protocol: requests come on
// descriptor 3, and replies go to descriptor 4. runner/function/client.c says how they
// differ from a server's.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const util = require("util");
const vm = require("vm");

const { asSolver, asText, fresh, runScript, splitName } = require("./calling.cjs");
const { importModule, isModule, readSource } = require("./modules.cjs");
const { lendQueues } = require("./queues.cjs");

const PROTOCOL = 1;
const REQUESTS = 3;
const REPLIES = 4;

/** @typedef {import("./calling.cjs").Solver} Solver */
/** @typedef {import("./calling.cjs").Argument} Argument */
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

/** @param {unknown} value */
function inspect(value) {
  return util.inspect(value, { maxArrayLength: Infinity });
}

/**
 * @param {string} file
 * @param {string} name
 */
function runFile(file, name) {
  return runScript(readSource(file), name, {
    compile: (body, parameters) => vm.compileFunction(body, parameters, { filename: file }),
    locals: { require: createRequire(file), __filename: file, __dirname: path.dirname(file) },
    forgive: (error) => forgiven.push(describe(error)),
  });
}

/**
 * @param {string} file
 * @param {string} name
 * @returns {Promise<Solver>}
 */
async function loadFunction(file, name) {
  const [first, method] = splitName(name);
  lendQueues(readSource(file));
  const exported = isModule(file) && (await importModule(file));
  const isDefault = exported && exported.default && exported.default.name === first;
  const found = exported ? exported[isDefault ? "default" : first] : runFile(file, first);
  const solver = asSolver(found, method);
  if (!solver) throw `${file} ${exported ? "exports" : "has"} no function ${name}`;
  return solver;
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

class Client {
  /** @param {Solver} solver */
  constructor(solver) {
    this.solver = solver;
    /** @type {import("./calling.cjs").Grid[]} */
    this.grids = [];
    this.nanoseconds = 0; // in the calls alone
  }

  /**
   * @param {Call} request
   * @returns {Promise<Result>}
   */
  async solve(request) {
    const { solver } = this;
    const values = request.arguments.map((argument) => fresh(argument, this.grids[request.grid]));
    const start = process.hrtime.bigint();
    try {
      const result = solver(...values);
      const value = result instanceof Promise ? await result : result;
      this.nanoseconds += Number(process.hrtime.bigint() - start);
      return { returned: asText(value, inspect) };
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
