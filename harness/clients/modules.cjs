// Imports a file that has `import` or `export`, whatever its name and its package.json say. Node 18
// would take such a `.js` file for CommonJS.
"use strict";

const fs = require("fs");
const { register } = require("module");
const { fileURLToPath, pathToFileURL } = require("url");
const vm = require("vm");

/** @param {string} file */
function readSource(file) {
  return fs.readFileSync(file, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
}

/**
 * The parser is asked first, since the words may be in a comment or a string.
 * @param {string} file
 */
function isModule(file) {
  if (file.endsWith(".mjs")) return true;
  const source = readSource(file);
  try {
    vm.compileFunction(source, [], { filename: file });
    return false;
  } catch (notAScript) {
    return /\b(export|import)\b/.test(source);
  }
}

/**
 * Node's hook for each file that is imported.
 * @param {string} url
 * @param {object} context
 * @param {(url: string, context: object) => unknown} usual
 */
function load(url, context, usual) {
  const file = url.startsWith("file:") && url.endsWith(".js") && fileURLToPath(url);
  if (!file || !isModule(file)) return usual(url, context);
  return { format: "module", source: readSource(file), shortCircuit: true };
}

/**
 * Before Node 18.19 there is no `register`, and a `.js` file is imported as text. It can then
 * import only Node's own modules.
 * @param {string} file
 * @returns {Promise<any>}
 */
function importModule(file) {
  const { href } = pathToFileURL(file);
  if (file.endsWith(".mjs")) return import(href);
  if (register) {
    register(pathToFileURL(__filename).href);
    return import(href);
  }
  const text = encodeURIComponent(`${readSource(file)}\n//# sourceURL=${href}`);
  return import(href).catch((error) => {
    if (!(error instanceof SyntaxError)) throw error;
    return import(`data:text/javascript,${text}`);
  });
}

module.exports = { importModule, isModule, load, readSource };
