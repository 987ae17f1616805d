// The page's end of the worker that unpacks. In the page itself, unpacking would hold up the player's taps,
// and the decoder's memory would never be given back.
import { build } from "./build.js";

/**
 * Each file has a worker of its own, as a decoder takes only one at a time.
 * @param {(onChunk: (chunk: Uint8Array) => void) => Promise<void>} source Gives a file as it arrives.
 * @returns {ReadableStream<Uint8Array>} It ends in a TypeError if the file is cut off, damaged or not xz.
 */
export function unpack(source) {
  const worker = new Worker(build.unpacker.url);
  // Safari cannot hand a stream to a worker, so the chunks go as messages.
  // The decoder can tell for itself that a file stopped short.
  const end = () => worker.postMessage(null);
  source((chunk) => worker.postMessage(chunk)).then(end, end);

  return new ReadableStream({
    start(stream) {
      /** @param {unknown} cause */
      const fail = (cause) => {
        worker.terminate();
        stream.error(new TypeError(`A file could not be unpacked: ${cause}`));
      };
      worker.onerror = (error) => {
        // It is reported as a failed download, and not as an uncaught error too.
        error.preventDefault();
        fail("the unpacker did not start");
      };
      worker.onmessage = ({ data }) => {
        if (typeof data === "string") return fail(data);
        if (data) return stream.enqueue(data);
        worker.terminate();
        stream.close();
      };
    },
  });
}
