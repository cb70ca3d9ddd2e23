// The parts of Node that the client and the profiler use, for `tsc --checkJs`.

declare const __dirname: string;
declare const __filename: string;
declare const process: {
  argv: string[];
  env: Record<string, string | undefined>;
  hrtime: { bigint(): bigint };
  exit(status: number): never;
  on(event: "exit" | "unhandledRejection", listener: (error: unknown) => void): void;
};
declare const Buffer: { allocUnsafe(size: number): Uint8Array; concat(all: Uint8Array[]): object };

declare module "fs" {
  export function appendFileSync(file: string, content: string): void;
  export function existsSync(file: string): boolean;
  export function readFileSync(file: string, encoding: "utf8"): string;
  export function readSync(descriptor: number, into: Uint8Array): number;
  export function writeFileSync(file: string | number, content: string): void;
}
declare module "inspector" {
  export interface ProfileNode {
    id: number;
    callFrame: { functionName: string; url: string; lineNumber: number };
    hitCount: number;
    children?: number[];
    positionTicks?: { line: number; ticks: number }[];
  }
  export class Session {
    connect(): void;
    connectToMainThread(): void;
    post(
      method: string,
      parameters?: object,
      then?: (error: Error | null, result: { profile: { nodes: ProfileNode[] } }) => void
    ): void;
  }
  export const console: { profile(): void };
}
declare module "module" {
  export function createRequire(file: string): unknown;
  export const register: ((hooks: string) => void) | undefined;
}
declare module "path" {
  export function dirname(file: string): string;
  export function resolve(file: string): string;
}
declare module "url" {
  export function fileURLToPath(url: string): string;
  export function pathToFileURL(file: string): { href: string };
}
declare module "util" {
  export function inspect(value: unknown, options?: { maxArrayLength: number }): string;
}
declare module "v8" {
  export function setFlagsFromString(flags: string): void;
}
declare module "vm" {
  export function compileFunction(
    body: string,
    parameters: string[],
    options: { filename: string }
  ): (...values: unknown[]) => void;
}
declare module "worker_threads" {
  export class Worker {
    constructor(file: string, options: { workerData: unknown; env: object; execArgv: string[] });
    unref(): void;
  }
  export const isMainThread: boolean;
  export const workerData: unknown;
}
