// The user's code runs in workers inside a sandboxed frame. There it cannot reach the page or its
// storage, and most browsers give it a process of its own, so that using up memory ends only that.
import { embedded, make } from "./dom.mjs";

export class Sandbox {
  constructor() {
    /** @type {Promise<HTMLIFrameElement> | undefined} */
    this.frame = undefined;
  }

  /**
   * Replaces the worker by one that has this code, and answers on the port.
   * @type {(code: Code, port: MessagePort) => Promise<void>}
   */
  async start(code, port) {
    this.frame =
      this.frame ??
      new Promise((resolve) => {
        const script = make("script", {}, embedded("sandbox-script"));
        const frame = make("iframe", { hidden: true, srcdoc: script.outerHTML });
        frame.sandbox.add("allow-scripts");
        frame.onload = () => resolve(frame);
        document.body.append(frame);
      });
    const message = { script: embedded("function-worker"), code };
    (await this.frame).contentWindow?.postMessage(message, "*", [port]);
  }

  async stop() {
    (await this.frame)?.contentWindow?.postMessage(null, "*");
  }

  /** After a hang the frame itself may be lost, so the next worker gets a new one. */
  discard() {
    this.frame?.then((frame) => frame.remove());
    this.frame = undefined;
  }
}
