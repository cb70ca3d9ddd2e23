// The worker that has the user's code. The first request loads that, and each later one is a call.
import {
  asSolver,
  asText,
  fresh,
  runScript,
  splitName,
} from "../../../harness/clients/calling.cjs";
import { lendQueues } from "../../../harness/clients/queues.cjs";
import { isExpression } from "../names.mjs";

const FILE = "solution.js";
const MOST_FRAMES = 4;

/**
 * The message, and the places in the user's code, in one form for every browser.
 * @param {unknown} error
 */
function describe(error) {
  if (!(error instanceof Error)) return `${error}`;
  const places = `${error.stack}`.match(/solution\.js:\d+:\d+/g) ?? [];
  return [error, ...[...new Set(places)].slice(0, MOST_FRAMES)].join("\n    at ");
}

/**
 * A caught syntax error does not tell its line, but an uncaught one does.
 * @param {string} source
 * @returns {Promise<string>} or "" if it has no such line
 */
function placeOfSyntaxError(source) {
  return new Promise((resolve) => {
    self.onerror = (_message, _file, line) => {
      resolve(`\n    at ${FILE}:${Math.min(line ?? 1, source.split("\n").length)}`);
      return true;
    };
    setTimeout(() => (0, eval)(`if (false) (function () {${source}\n})`));
    setTimeout(() => resolve(""));
  });
}

/** @type {import("../../../harness/clients/calling.cjs").Solver | undefined} */
let solver;

/**
 * @param {Code} code
 * @returns {Promise<string>} any error at the top level that was forgiven
 */
async function load({ source, name }) {
  const script = ((isExpression(source) ? "export default " : "") + source)
    .replace(/^export\s+default\s+(?!(async\s+)?(function|class)\s+\w)/m, "module.exports = ")
    .replace(/^export\s+(default\s+)?(?=async|class|const|function|let|var)/gm, "");
  const [first, method] = splitName(name);
  let forgiven = "";
  lendQueues(script);
  for (const printer of /** @type {const} */ (["log", "debug", "info", "warn", "error", "table"]))
    console[printer] = () => {};
  try {
    const found = runScript(script, first, {
      compile: (body, parameters) =>
        (0, eval)(`(function (${parameters}) {${body}\n})\n//# sourceURL=${FILE}`),
      locals: {},
      forgive: (error) => (forgiven = describe(error)),
    });
    solver = asSolver(found, method);
  } catch (error) {
    throw describe(error) + (error instanceof SyntaxError ? await placeOfSyntaxError(script) : "");
  }
  if (!solver) throw `the code has no function ${name}; a method is named as Class.method`;
  return forgiven;
}

/** @param {MessageEvent<Code>} event */
onmessage = ({ data: code, ports: [port] }) => {
  /** @param {string} request */
  const answer = async (request) => {
    if (!solver) return load(code);
    /** @type {{ grid: string, arguments: null[] }} */
    const call = JSON.parse(request);
    return asText(await solver(...call.arguments.map((each) => fresh(each, call.grid))), String);
  };
  port.onmessage = ({ data }) =>
    answer(data).then(
      (text) => port.postMessage({ kind: "returned", text }),
      (error) => port.postMessage({ kind: "raised", text: describe(error) })
    );
  port.postMessage({ kind: "returned", text: "" });
};
