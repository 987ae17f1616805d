// Unpacks one xz file, away from the page's thread. The file's chunks arrive as messages, and then null.
// The answer is the unpacked chunks and then null, or else a string that says what was wrong.
import { XzReadableStream } from "xz-decompress";

const packed = new ReadableStream({
  start(stream) {
    self.onmessage = ({ data }) => (data ? stream.enqueue(data) : stream.close());
  },
});

async function unpack() {
  const reader = new XzReadableStream(packed).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read())
    postMessage(part.value, [part.value.buffer]);
  postMessage(null);
}

unpack().catch((error) => postMessage(String(error)));
