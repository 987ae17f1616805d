// Python's memory as a snapshot holds it. Three fifths of the memory is zeros, and blocks of them are left out.
// A snapshot is two counts, Pyodide's own header, a byte for each block that says whether it was kept, and those blocks.

const BLOCK = 16 * 1024;
const COUNTS = 2 * Uint32Array.BYTES_PER_ELEMENT;

/**
 * @param {Uint8Array} header
 * @param {Uint8Array} memory
 */
export function pack(header, memory) {
  const count = memory.length / BLOCK;
  const blocks = Array.from({ length: count }, (_, n) => memory.subarray(n * BLOCK, (n + 1) * BLOCK));
  const kept = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const parts = [Uint32Array.of(header.length, count), header, kept, ...blocks.filter((_, n) => kept[n])];
  return new Blob(/** @type {BlobPart[]} */ (parts)).arrayBuffer();
}

/** @param {ArrayBuffer} snapshot */
export function unpack(snapshot) {
  const [headerSize, count] = new Uint32Array(snapshot, 0, 2);
  const header = new Uint8Array(snapshot, COUNTS, headerSize);
  const kept = new Uint8Array(snapshot, COUNTS + headerSize, count);

  /** @param {Uint8Array} memory */
  function fill(memory) {
    let from = COUNTS + headerSize + count;
    for (const [n, isKept] of kept.entries()) {
      if (isKept) memory.set(new Uint8Array(snapshot, from, BLOCK), n * BLOCK);
      else clear(new Int32Array(memory.buffer, n * BLOCK, BLOCK / Int32Array.BYTES_PER_ELEMENT));
      from += isKept * BLOCK;
    }
  }
  return { header, size: count * BLOCK, fill };
}

/**
 * Nearly all such blocks are clear already, and the system gives no real memory to one that is only read.
 * @param {Int32Array} block
 */
function clear(block) {
  for (let n = 0; n < block.length; n++) if (block[n]) block[n] = 0;
}
