import assert from "node:assert/strict";
import { test } from "node:test";
import { freeze, restore } from "../../static/js/worker/memory.js";

const PAGE = 64 * 1024;

test("a snapshot leaves out its zeros, and restores them over whatever the new memory holds", async () => {
  const header = Uint8Array.of(1, 2, 3);
  const memory = new Uint8Array(4 * PAGE);
  for (const at of [0, PAGE - 1, PAGE, memory.length - 1]) memory[at] = 7;
  const pyodide = { _module: { HEAPU8: memory }, makeMemorySnapshot: () => Buffer.concat([header, memory]) };

  const { size, packed } = await freeze(pyodide);
  assert.ok(packed.byteLength < size / 10);

  const HEAPU8 = new Uint8Array(size).fill(9);
  const API = { restoreSnapshot: (given) => [...given] };
  assert.deepEqual(restore({ API, HEAPU8 }, packed), [...header]);
  assert.deepEqual(HEAPU8, memory);
  assert.equal(packed.byteLength, 0);
});
