// Runs Python. The first message says how to start, and the second brings the files. Each later one is
// an event for App.handle, the time for a tick, or a request for screens to keep.
// biome-ignore-all assist/source/organizeImports: Pyodide reads the user agent as it is imported.
import { serveFiles } from "./stand-ins.js";
import { loadPyodide } from "pyodide";
import { info } from "../../../node_modules/pyodide/pyodide-lock.json";
import { withoutZeros, withZeros } from "./memory.js";

/** @typedef {{freeze: boolean, snapshot?: ArrayBuffer}} Orders */

/** Modules last for ever, so no collection need look through them, while they load or after. */
const IMPORTS = `import gc
gc.disable()
from codebreaker.app import App, warm_up
from codebreaker.opening.kept_screens import draw
gc.freeze()
gc.enable()`;

/** @param {unknown} error */
const report = (error) => postMessage({ error: String(error) });

/**
 * @param {Promise<import("./stand-ins.js").Files>} files Pyodide has work to do before it needs them.
 * @param {Orders} orders
 */
async function startPython(files, { freeze, snapshot }) {
  const failed = serveFiles(files);
  const memory = snapshot && withZeros(snapshot);
  const loaded = loadPyodide({
    indexURL: "./",
    packageBaseUrl: "./",
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    // These two are private to Pyodide, which is why its version is pinned.
    _makeSnapshot: freeze,
    _loadSnapshot: memory,
  });
  const pyodide = await Promise.race([loaded, failed]);
  // Pyodide has copied these, but goes on referring to them. Transferring them to nobody frees them.
  const { library } = await files;
  structuredClone(null, { transfer: memory ? [library, snapshot, memory.buffer] : [library] });
  return pyodide;
}

/** Draws the screens to keep, one step at a time, so that an event never waits behind more than one. */
class DrawingAhead {
  #draw;
  /** @type {Generator<string> | undefined} */
  #steps;
  #timer = 0;

  /** @param {(request: string, records: string) => Generator<string>} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** @param {{asked: number, request?: string, records?: string}} order With no request, the last one is gone on with. */
  run({ asked, request, records = "" }) {
    if (request) {
      this.#steps?.return(undefined);
      this.#steps = this.#draw(request, records);
    }
    this.#stepSoon(asked);
  }

  pause() {
    clearTimeout(this.#timer);
  }

  /** @param {number} asked Which order this is for. */
  #stepSoon(asked) {
    this.pause();
    this.#timer = setTimeout(() => {
      try {
        const { done, value } = this.#steps?.next() ?? { done: true };
        if (value || done) postMessage({ asked, drawn: value });
        if (!done) this.#stepSoon(asked);
      } catch (error) {
        // The game goes on without, and is only slower to open.
        console.error(error);
      }
    });
  }
}

/** @param {import("pyodide").PyodideAPI} pyodide */
function serve(pyodide) {
  const handle = pyodide.runPython("App().handle");
  const drawingAhead = new DrawingAhead(pyodide.runPython("draw"));
  let alarm = 0;
  self.onmessage = ({ data }) => {
    if (typeof data === "string") {
      drawingAhead.pause();
      try {
        postMessage(handle(data));
      } catch (error) {
        report(error);
      }
    } else if (data.asked) drawingAhead.run(data);
    else {
      clearTimeout(alarm);
      if (data.wake !== null) alarm = setTimeout(() => postMessage({ tick: true }), data.wake);
    }
  };
}

/** @param {Orders} orders */
async function start(orders) {
  const files = new Promise((resolve) => {
    self.onmessage = ({ data }) => resolve(data);
  });
  const pyodide = await startPython(files, orders);
  pyodide.runPython(IMPORTS);
  if (orders.freeze) {
    pyodide.runPython("gc.unfreeze()\nwarm_up()\ngc.collect()\ngc.freeze()");
    const frozen = await withoutZeros(pyodide.makeMemorySnapshot());
    postMessage({ ready: true, frozen }, [frozen]);
  } else {
    serve(pyodide);
    postMessage({ ready: true });
  }
}

self.onmessage = ({ data }) => start(data).catch(report);
