// The script of the sandboxed frame, which starts and ends the workers that have the user's code.

/** @type {Worker | undefined} */
let working;
/**
 * Started ahead of need, since a check asks for many.
 * @type {Worker | undefined}
 */
let spare;

/** @param {MessageEvent<{ script: string, code: Code } | null>} event */
onmessage = ({ data, ports, source }) => {
  if (source !== parent) return;
  working?.terminate();
  if (!data) return;
  const start = () => new Worker(`data:text/javascript,${encodeURIComponent(data.script)}`);
  working = spare ?? start();
  working.postMessage(data.code, [...ports]);
  spare = start();
};
