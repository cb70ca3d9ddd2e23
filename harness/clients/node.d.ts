// The parts of Node that the client uses, for `tsc --checkJs`.

declare const __dirname: string;
declare const __filename: string;
declare const process: {
  argv: string[];
  hrtime: { bigint(): bigint };
  exit(status: number): never;
  on(event: "unhandledRejection", listener: (error: unknown) => void): void;
};
declare const Buffer: { allocUnsafe(size: number): Uint8Array; concat(all: Uint8Array[]): object };

declare module "fs" {
  export function readFileSync(file: string, encoding: "utf8"): string;
  export function readSync(descriptor: number, into: Uint8Array): number;
  export function writeFileSync(descriptor: number, content: string): void;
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
declare module "vm" {
  export function compileFunction(
    body: string,
    parameters: string[],
    options: { filename: string }
  ): (...values: unknown[]) => void;
}
