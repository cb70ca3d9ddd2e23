// The engine's worker. It runs one command at a time, and keeps the clock on the user's function.
/* global createEngine */

/** A busy machine may be slow to start a worker, which is not held against the user's code. */
const SECONDS_TO_START = 30;
const MILLISECONDS_BETWEEN_REPORTS = 80;

/** @type {(message: FromEngine, transfer?: Transferable[]) => void} */
const tell = (message, transfer = []) => postMessage(message, { transfer });

/** @type {MessagePort} */
let port;
let lastReport = 0;

/** @type {(seconds: number) => Promise<Ending>} */
const nextEnding = (seconds) =>
  new Promise((resolve) => {
    const timer = setTimeout(() => {
      port.close();
      tell({ kind: "stop", hasHung: true });
      resolve({ kind: "hung", text: "" });
    }, 1000 * seconds);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
  });

/** @type {EngineHost} */
const page = {
  async start(seconds) {
    const channel = new MessageChannel();
    port = channel.port1;
    tell({ kind: "start", port: channel.port2 }, [channel.port2]);
    if ((await nextEnding(SECONDS_TO_START)).kind === "hung")
      return { kind: "raised", text: "this browser did not start a worker for it" };
    return this.call("", seconds);
  },
  call(request, seconds) {
    port.postMessage(request);
    return nextEnding(seconds);
  },
  stop() {
    port?.close();
    tell({ kind: "stop", hasHung: false });
  },
  progress(activity, done, total) {
    if (performance.now() < lastReport + MILLISECONDS_BETWEEN_REPORTS) return;
    lastReport = performance.now();
    tell({ kind: "progress", activity, done, total });
  },
};

/** @type {ReturnType<typeof createEngine>} */
let loading;

/** @param {MessageEvent<{ wasmBinary: ArrayBuffer, words: string[], files: Files }>} event */
onmessage = async ({ data: { wasmBinary, words, files } }) => {
  try {
    loading = loading ?? createEngine({ wasmBinary, page });
    const engine = await loading;
    for (const [name, content] of Object.entries(files)) engine.FS.writeFile(name, content);
    const lines = words.join("\n");
    const json = await engine.ccall("run_command", "string", ["string"], [lines], { async: true });
    tell({ kind: "reply", json });
  } catch (error) {
    tell({ kind: "broken", why: `${error}` });
  }
};

// After a wait the engine is resumed by a promise of its own, so a trap comes this way.
onunhandledrejection = ({ reason }) => tell({ kind: "broken", why: `${reason}` });
