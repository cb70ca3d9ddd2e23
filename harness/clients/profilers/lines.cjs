// Charges the ticks of a V8 profile to the user's lines.
//
// The profile is a tree of calls, with ticks for each line of each. Those in a builtin such as
// `includes` are on the line that called it. The tree does not say from which line a function was
// called, so that is found in the source. The garbage collector's ticks belong to no line.
"use strict";

const fs = require("fs");
const path = require("path");
const { fileURLToPath } = require("url");

const LIBRARIES = ["/node_modules/", "/usr/share/nodejs/", `${path.dirname(__dirname)}/`];

/** @typedef {import("inspector").ProfileNode} Call */
/** @typedef {{ file: string, lines: string[] }} Script */

/** @type {Map<string, Script | undefined>} */
const scripts = new Map();

/** @param {string} url */
function readScript(url) {
  const file = url.startsWith("file:") ? fileURLToPath(url) : url;
  if (LIBRARIES.some((folder) => file.includes(folder)) || !fs.existsSync(file)) return undefined;
  const lines = fs.readFileSync(file, "utf8").split(/\r\n?|[\n\u2028\u2029]/);
  return { file, lines: lines.map((line) => line.trim()) };
}

/** @param {Call} call */
function usersScript({ callFrame: { url } }) {
  if (!scripts.has(url)) scripts.set(url, readScript(url));
  return scripts.get(url);
}

/**
 * Of the lines that name the callee, the busiest, or else the first. 0 if there is none.
 * @param {Script} script
 * @param {Call} caller
 * @param {Call} callee
 */
function callingLine({ lines }, { callFrame, positionTicks = [] }, callee) {
  const name = callee.callFrame.functionName;
  if (!name || name === "require") return 0;
  const calls = (text = "") => text.includes(name === "consoleCall" ? "console." : `${name}(`);
  const [busiest] = positionTicks
    .filter(({ line }) => calls(lines[line - 1]))
    .sort((a, b) => b.ticks - a.ticks);
  if (busiest) return busiest.line;
  return lines.findIndex((text, index) => index >= callFrame.lineNumber && calls(text)) + 1;
}

/**
 * In a builtin that has no frame, V8 overlooks the running function. The tick then goes to the line
 * that called that function, or to the caller's first line, and would make `main();` look dear.
 * @param {Script} script
 * @param {Call} caller
 * @param {Call} callee
 * @param {{ line: number, ticks: number }} position
 */
function hasStrayedFrom(script, caller, callee, { line, ticks }) {
  const isRecursive = callee.callFrame.functionName === caller.callFrame.functionName;
  if (isRecursive || !usersScript(callee) || callee.hitCount < ticks / 2) return false;
  return line === caller.callFrame.lineNumber + 1 || line === callingLine(script, caller, callee);
}

/** @param {Call[]} calls */
function* chargeLines(calls) {
  const byId = new Map(calls.map((call) => [call.id, call]));
  /** @type {(call: Call) => Call[]} */
  const calleesOf = ({ children = [] }) => children.flatMap((id) => byId.get(id) || []);
  /** @type {(call: Call) => number} */
  const libraryTicks = (call) =>
    usersScript(call) ? 0 : calleesOf(call).reduce((n, to) => n + libraryTicks(to), call.hitCount);

  for (const call of calls) {
    const script = usersScript(call);
    if (!script) continue;
    const callees = calleesOf(call);
    const own = (call.positionTicks || []).filter(
      (position) => !callees.some((callee) => hasStrayedFrom(script, call, callee, position))
    );
    const inLibraries = callees
      .filter(libraryTicks)
      .map((callee) => ({ line: callingLine(script, call, callee), ticks: libraryTicks(callee) }));
    for (const { line, ticks } of [...own, ...inLibraries])
      if (line) yield { file: script.file, number: line, source: script.lines[line - 1], ticks };
  }
}

module.exports = { chargeLines };
