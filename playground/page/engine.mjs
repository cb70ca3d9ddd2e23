// The page's side of the engine, which is the program's own C in a worker.
import { unpack } from "./bytes.mjs";
import { embedded } from "./dom.mjs";

const binary = unpack(embedded("engine-binary")).then((blob) => blob.arrayBuffer());
const script = URL.createObjectURL(
  new Blob([embedded("engine-worker")], { type: "text/javascript" })
);

/** @typedef {Exclude<FromEngine, { kind: "reply" | "broken" }>} Aside */

export class Refusal extends Error {
  /**
   * @param {string} notes that were said before it
   * @param {string} cause
   */
  constructor(notes, cause) {
    super(notes + cause);
    this.parts = { notes, cause };
  }
}

export class Engine {
  /** @param {(message: Aside) => void} listen to what a check sends meanwhile */
  constructor(listen = () => {}) {
    this.listen = listen;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Promise<unknown>} */
    this.last = Promise.resolve();
    /** @type {(why: Error) => void} */
    this.fail = () => {};
  }

  /**
   * Commands run in the order given. A refusal is thrown, in the command line's words.
   * @template {keyof Replies} Command
   * @param {Command} command
   * @param {string[]} words
   * @param {Files} files
   * @returns {Promise<Reply<Command>>}
   */
  async run(command, words = [], files = {}) {
    const sent = this.last.then(() => this.send([command, ...words], files));
    this.last = sent.catch(() => {});
    const reply = JSON.parse(await sent);
    if (reply.error) throw new Refusal(reply.said, reply.error);
    return reply;
  }

  /**
   * Throws unless it is a maze under its rules.
   * @param {Maze} maze
   */
  async check(maze) {
    await this.run("text", flagsOf(maze), filesOf(maze));
  }

  /** @type {(words: string[], files: Files) => Promise<string>} */
  async send(words, files) {
    const wasmBinary = this.worker ? undefined : await binary;
    const worker = (this.worker = this.worker ?? new Worker(script));
    return new Promise((resolve, reject) => {
      this.fail = reject;
      /** @param {MessageEvent<FromEngine>} event */
      worker.onmessage = ({ data }) => {
        if (data.kind === "reply") resolve(data.json);
        else if (data.kind !== "broken") this.listen(data);
        else this.stop(`The engine stopped, perhaps for lack of memory (${data.why}).`);
      };
      worker.postMessage({ wasmBinary, words, files });
    });
  }

  /**
   * The command in hand fails, and the next starts a new worker.
   * @param {string} why
   */
  stop(why) {
    this.worker?.terminate();
    this.worker = undefined;
    this.fail(new Error(why));
  }
}

/** @param {Pick<Maze, "rules" | "settings">} maze */
export function flagsOf({ rules, settings }) {
  return [`--rules=${rules}`, ...Object.entries(settings).map((pair) => `--set=${pair.join("=")}`)];
}

/** @type {(maze: Maze) => Files} */
export function filesOf({ width, height, start, goal, tiles }) {
  return { board: new Uint8Array(Uint32Array.from([width, height, start, goal, ...tiles]).buffer) };
}
