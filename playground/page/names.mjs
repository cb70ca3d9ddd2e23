// Guesses which function in the visitor's code is the solver. The page shows the guess.

/** The indent, and the name of a function or of a variable that is given one. */
const DECLARED = new RegExp(
  "^( *)(?:[^\\s/].*?; *)??(?:export +)?(?:default +)?" +
    "(?:(?:async +)?function +([\\w$]+)|(?:const|let|var) +([\\w$]+) *= *" +
    "(?:async\\b *)?(?:function\\b|\\([^()]*\\) *=>|[\\w$]+ *=>))",
  "gm"
);

/**
 * Of the outermost functions, the first that the others mention least.
 * @param {string} source
 */
function mainFunction(source) {
  const all = [...source.replace(/\t/g, " ").matchAll(DECLARED)];
  const indent = Math.min(
    ...(source.match(/^[ \t]*(?=[a-z'"])/gm) ?? []).map(({ length }) => length)
  );
  const inner = source.split("\n").filter((line) => line.search(/\S/) > indent);
  const words = inner.join("\n").split(/[^\w$]+/);
  /** @param {string} name */
  const mentions = (name) => words.filter((word) => word === name).length;
  const outermost = all.filter((match) => match[1].length === indent);
  const names = outermost.map((match) => match[2] ?? match[3]);
  return names.sort((a, b) => mentions(a) - mentions(b))[0];
}

/**
 * The first of the first class.
 * @param {string} source
 */
function mainMethod(source) {
  const [, name, body] = /\bclass +([\w$]+)[^{]*\{([^]*)/.exec(source) ?? [];
  const methods = [...(body ?? "").matchAll(/([\w$]+)\s*\([^()]*\)\s*\{/g)].map(
    (match) => match[1]
  );
  const method = methods.find((word) => !/^(constructor|for|if|while|switch|function)$/.test(word));
  return method && `${name}.${method}`;
}

/**
 * "default" stands for a function without a name, and "" for none.
 * @param {string} source
 */
export function guessName(source) {
  const isAnonymous = /^export +default +(async +)?(function *)?\(|^module\.exports *= *[^{\s]/m;
  if (isAnonymous.test(source) || isExpression(source)) return "default";
  return mainFunction(source) ?? mainMethod(source) ?? "";
}

/** @param {string} source */
export const isExpression = (source) =>
  /^\s*(async\s*)?(function\s*\(|(\([^()]*\)|[\w$]+)\s*=>)/.test(source);
