// The engine's files, kept unpacked so that later visits need not unpack them. The page adds those that it
// has downloaded, and the service worker those of a new version.
export const ENGINE_CACHE = `codebreaker engine ${new URL("./", location.href)}`;

/** @typedef {{url: string, size: number, unpackedSize: number, type: string}} PackedFile */

/**
 * The type is what lets a browser compile a module as it streams in.
 * @param {PackedFile} file
 * @param {BodyInit} unpacked
 */
export const responseFor = (file, unpacked) =>
  new Response(unpacked, { headers: { "Content-Type": file.type } });

/**
 * @param {PackedFile} file
 * @param {Response} unpacked
 */
export async function whole(file, unpacked) {
  const bytes = await unpacked.arrayBuffer();
  if (bytes.byteLength !== file.unpackedSize)
    throw new TypeError(`${file.url}: ${bytes.byteLength} of ${file.unpackedSize} bytes`);
  return bytes;
}

/**
 * Plain http has no caches.
 * @param {PackedFile} file
 */
export const findKept = async (file) => self.caches?.match(file.url, { cacheName: ENGINE_CACHE });

/**
 * The same file, but by way of the service worker if there is one. Only for a module that comes by `fetch` does
 * Chromium keep its optimised code, without which Python begins each visit two to four times as slow.
 * @param {PackedFile} file
 */
export async function fetchKept(file) {
  const kept = await findKept(file);
  if (!kept || !navigator.serviceWorker?.controller) return kept;
  return fetch(file.url, { headers: { Accept: file.type } });
}

/**
 * Whether `fetchKept` made the request. Any other wants the file as the host has it, packed.
 * @param {Request} request
 * @param {PackedFile} file
 */
export const asksForKept = (request, file) =>
  request.url.endsWith(file.url) && request.headers.get("Accept") === file.type;

/**
 * @param {PackedFile} file
 * @param {Response} unpacked
 */
export const keep = async (file, unpacked) => (await caches.open(ENGINE_CACHE)).put(file.url, unpacked);
