// What the engine's commands give, and what passes between the page and its workers.

/** A place is a tile's number, row by row. A tile is 0 for wall, 1 for floor, 2 for rough, or a weight. */
interface Maze {
  rules: string;
  settings: Record<string, string>;
  width: number;
  height: number;
  start: number;
  goal: number;
  tiles: number[];
}

interface Named {
  name: string;
  summary: string;
}

interface Rules extends Named {
  settings: (Named & { usual: string; words: string[]; most: number })[];
  families: Named[];
  family: string;
  arguments: string;
  /** 0 if it has no weights. */
  heaviest: number;
  hasRough: boolean;
}

interface Search {
  solver: string;
  /** The place of each state that it expanded. The tuned solvers have no order to tell. */
  steps: number[];
  expanded: number;
  path: number[];
  answer: string;
  verdict: "proved" | "inexact" | "wrong" | "stopped";
  fault: string | null;
}

interface Finding {
  found?: string;
  cause?: string;
  explanation?: string;
  maze?: Maze;
  caption?: string;
  best?: number[];
  wrong?: number[];
  wrongLabel?: string | null;
}

interface Replies {
  list: { rules: Rules[]; solvers: (Named & { isFlawed: boolean })[] };
  gen: { maze: Maze };
  read: { maze: Maze };
  text: { text: string; flags: string };
  race: { lanes: Search[]; able: string[]; truth: string };
  tile: { lanes: { times: number; cost: string | null; estimate: string | null }[] };
  picture: { svg: string };
  check: {
    verdict: "passed" | "incomplete" | "failed";
    notes: string;
    summary: string;
    findings: Finding[];
  };
}

type Reply<Command extends keyof Replies> = Replies[Command] & { said: string };

type Files = Record<string, Uint8Array>;

type FromEngine =
  | { kind: "reply"; json: string }
  | { kind: "broken"; why: string }
  | { kind: "progress"; activity: string; done: number; total: number }
  | { kind: "start"; port: MessagePort }
  | { kind: "stop"; hasHung: boolean };

/** Of loading the user's code, or of one call. */
interface Ending {
  kind: "returned" | "raised" | "hung";
  text: string;
}

interface Code {
  source: string;
  name: string;
}

/** What engine.h asks of the page. */
interface EngineHost {
  start(seconds: number): Promise<Ending>;
  call(request: string, seconds: number): Promise<Ending>;
  stop(): void;
  progress(activity: string, done: number, total: number): void;
}

// Emscripten's own, in the engine's worker and in imports.js.

declare function createEngine(options: { wasmBinary: ArrayBuffer; page: EngineHost }): Promise<{
  FS: { writeFile(name: string, content: Uint8Array): void };
  ccall(
    name: string,
    result: "string",
    types: ["string"],
    values: [string],
    options: object
  ): Promise<string>;
}>;
declare const Module: { page: EngineHost };
declare const Asyncify: { handleAsync(start: () => Promise<number>): number };
declare const HEAPU32: Uint32Array;
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: object): void;
declare function allocateUTF8(text: string): number;
declare function UTF8ToString(address: number): string;
declare function awaitEnding(reply: () => Promise<Ending>, text: number): number;

// Newer than the compiler's own declarations.

declare class CompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "gzip");
}
declare class DecompressionStream extends CompressionStream {}
