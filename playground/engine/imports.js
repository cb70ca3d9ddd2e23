// What engine.h asks of the page, as a library for Emscripten. `Module.page` does the work.
/* global Asyncify, HEAPU32, LibraryManager, Module, UTF8ToString, allocateUTF8, mergeInto */
/* global awaitEnding */

mergeInto(LibraryManager.library, {
  /** @type {(reply: () => Promise<Ending>, text: number) => number} */
  $awaitEnding: function (reply, text) {
    return Asyncify.handleAsync(function () {
      return reply().then(function (ending) {
        const copy = allocateUTF8(ending.text); // which may replace the heap
        HEAPU32[text >> 2] = copy;
        return ["returned", "raised", "hung"].indexOf(ending.kind);
      });
    });
  },

  page_start_worker__deps: ["$awaitEnding"],
  /** @type {(seconds: number, text: number) => number} */
  page_start_worker: function (seconds, text) {
    return awaitEnding(() => Module.page.start(seconds), text);
  },

  page_call_function__deps: ["$awaitEnding"],
  /** @type {(call: number, seconds: number, text: number) => number} */
  page_call_function: function (call, seconds, text) {
    return awaitEnding(() => Module.page.call(UTF8ToString(call), seconds), text);
  },

  page_stop_worker: function () {
    Module.page.stop();
  },

  /** @type {(activity: number, done: number, total: number) => void} */
  page_progress: function (activity, done, total) {
    Module.page.progress(UTF8ToString(activity), done, total);
  },
});
