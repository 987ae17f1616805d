// Python's memory as a snapshot holds it. Three fifths of the memory is zeros, and blocks of them are left out.
// A snapshot is two counts, Pyodide's own header, a byte for each block that says whether it was kept, and those blocks.

const BLOCK = 4096;
const COUNTS = 2 * Uint32Array.BYTES_PER_ELEMENT;

/** @typedef {{HEAPU8: Uint8Array, API: {restoreSnapshot: (header: Uint8Array) => object}}} Runtime */

/** @param {import("pyodide").PyodideAPI} pyodide */
export async function freeze(pyodide) {
  const whole = pyodide.makeMemorySnapshot();
  const size = /** @type {Runtime} */ (Reflect.get(pyodide, "_module")).HEAPU8.length;
  const [header, memory] = [whole.subarray(0, -size), whole.subarray(-size)];
  const blocks = Array.from({ length: size / BLOCK }, (_, n) => memory.subarray(n * BLOCK, (n + 1) * BLOCK));
  const kept = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const parts = [
    Uint32Array.of(header.length, kept.length),
    header,
    kept,
    ...blocks.filter((_, n) => kept[n]),
  ];
  return { size, packed: await new Blob(/** @type {BlobPart[]} */ (parts)).arrayBuffer() };
}

/**
 * @param {Runtime} runtime
 * @param {ArrayBuffer} packed
 * @returns {object} What Pyodide needs to finish starting.
 */
export function restore({ API, HEAPU8: memory }, packed) {
  const [headerSize, count] = new Uint32Array(packed, 0, 2);
  const settings = API.restoreSnapshot(new Uint8Array(packed, COUNTS, headerSize));
  let from = COUNTS + headerSize + count;
  for (const [n, isKept] of new Uint8Array(packed, COUNTS + headerSize, count).entries()) {
    if (isKept) memory.set(new Uint8Array(packed, from, BLOCK), n * BLOCK);
    else clear(new Int32Array(memory.buffer, n * BLOCK, BLOCK / Int32Array.BYTES_PER_ELEMENT));
    from += isKept * BLOCK;
  }
  // Pyodide's options go on referring to the snapshot. Transferring it to nobody frees it.
  structuredClone(null, { transfer: [packed] });
  return settings;
}

/**
 * Nearly all such blocks are clear already, and the system gives no real memory to one that is only read.
 * @param {Int32Array} block
 */
function clear(block) {
  for (let n = 0; n < block.length; n++) if (block[n]) block[n] = 0;
}
