// Runs Python. The first message says how to start, and the second brings the files. Each later one is
// an event for App.handle, or the time for a tick.
import { loadPyodide } from "pyodide";
import { info } from "../../../node_modules/pyodide/pyodide-lock.json";
import { freeze, restore } from "./memory.js";

/** @typedef {{python: WebAssembly.Module, library: ArrayBuffer, snapshot?: ArrayBuffer}} Files */
/** @typedef {{freeze: boolean, snapshotSize?: number}} Orders */

/** @param {unknown} error */
const report = (error) => postMessage({ error: String(error) });

/**
 * @param {Promise<Files>} files Pyodide has work to do before it needs them.
 * @param {Orders} orders
 */
async function startPython(files, orders) {
  // The build adds these options to Pyodide, in patches.py.
  const added = {
    wasm: files.then(({ python }) => python),
    library: files.then(({ library }) => new Uint8Array(library)),
    onFailure: report,
    snapshotSize: orders.snapshotSize,
    restore: async (/** @type {import("./memory.js").Runtime} */ runtime) => {
      const { snapshot } = await files;
      return snapshot && restore(runtime, snapshot);
    },
  };
  return loadPyodide({
    ...added,
    indexURL: "./",
    packageBaseUrl: "./",
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    // This is private to Pyodide, which is why its version is pinned.
    _makeSnapshot: orders.freeze,
  });
}

/** @param {(event: string) => string} handle */
function serve(handle) {
  let alarm = 0;
  self.onmessage = ({ data }) => {
    if (typeof data !== "string") {
      clearTimeout(alarm);
      if (data.wake !== null) alarm = setTimeout(() => postMessage({ tick: true }), data.wake);
      return;
    }
    try {
      postMessage(handle(data));
    } catch (error) {
      report(error);
    }
  };
}

/** @param {Orders} orders */
async function start(orders) {
  const files = new Promise((resolve) => {
    self.onmessage = ({ data }) => resolve(data);
  });
  const pyodide = await startPython(files, orders);
  if (orders.freeze) {
    pyodide.runPython("import codebreaker.app\ncodebreaker.app.warm_up()");
    // What is left now lasts for ever, so no later collection need look through it.
    pyodide.runPython("import gc\ngc.collect()\ngc.freeze()");
    const frozen = await freeze(pyodide);
    postMessage({ ready: true, frozen }, [frozen.packed]);
  } else {
    serve(pyodide.runPython("from codebreaker.app import App\nApp().handle"));
    postMessage({ ready: true });
  }
}

self.onmessage = ({ data }) => start(data).catch(report);
