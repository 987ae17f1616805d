// Runs the site's relay as Netlify would, over Netlify's own local store. It prints its port, and ends when
// its standard input closes.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { startBlobs } from "./blobs.mjs";
import relay from "./netlify/functions/relay.mjs";
import sweep from "./netlify/functions/sweep.mjs";

const stopBlobs = await startBlobs();

const server = createServer(async (incoming, outgoing) => {
  try {
    const body = incoming.method === "POST" ? new Uint8Array(await buffer(incoming)) : undefined;
    const response = await relay(
      new Request(`http://127.0.0.1${incoming.url}`, { method: incoming.method, body }),
    );
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
  } catch (error) {
    console.error(error);
    outgoing.writeHead(502).end();
  }
});
server.listen(0, "127.0.0.1", () => console.log(/** @type {{port: number}} */ (server.address()).port));
setInterval(sweep, 3_600_000);

function stop() {
  // The store waits until it is out of use, which it never is while pages can still poll.
  server.close();
  stopBlobs().finally(() => process.exit());
}
process.stdin.on("end", stop).resume();
process.on("SIGINT", stop);
