// Node loads this first, by --require. It runs V8's profiler. See runner/profile.c.
//
// The program may be killed in an endless loop, so the profile is written in slices. A worker keeps
// time for that, since it can interrupt the main thread by way of the inspector.
"use strict";

const fs = require("fs");
const inspector = require("inspector");
const v8 = require("v8");
const { Worker, isMainThread, workerData } = require("worker_threads");

const { chargeLines } = require("./lines.cjs");

const SECONDS_BETWEEN_SAMPLES = 1e-3;
const MILLISECONDS_IN_SLICE = 50;
const END_SLICE = "__mazebenchEndSlice";

/** @param {string} folder */
function startProfiler(folder) {
  const session = new inspector.Session();
  const endSlice = () => {
    session.post("Profiler.stop", {}, (error, result) => {
      if (error) return;
      for (const { file, number, source, ticks } of chargeLines(result.profile.nodes)) {
        const sample = [file, number, source, ticks * SECONDS_BETWEEN_SAMPLES];
        fs.appendFileSync(`${folder}/samples`, `${JSON.stringify(sample)}\n`);
      }
    });
    session.post("Profiler.start");
  };
  fs.writeFileSync(`${folder}/started`, "\n");
  Object.defineProperty(process, END_SLICE, { value: endSlice });
  process.on("exit", endSlice);
  new Worker(__filename, { workerData: END_SLICE, env: {}, execArgv: [] }).unref();
  // The lines of an inlined function would be taken for lines of its caller's file.
  for (const compiler of ["turbo", "maglev"]) v8.setFlagsFromString(`--no-${compiler}-inlining`);
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: 1e6 * SECONDS_BETWEEN_SAMPLES });
  inspector.console.profile(); // while one stays open, V8 need not search the heap for each slice
  session.post("Profiler.start");
}

function keepTime() {
  const session = new inspector.Session();
  const expression = `process.${END_SLICE}()`;
  session.connectToMainThread();
  setInterval(() => session.post("Runtime.evaluate", { expression }), MILLISECONDS_IN_SLICE);
}

if (isMainThread) startProfiler(`${process.env.MAZEBENCH_PROFILE}`);
else if (workerData === END_SLICE) keepTime();
