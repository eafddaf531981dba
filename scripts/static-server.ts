import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Serves a folder on a free loopback port, for tests, benchmarks and screenshots. */
export async function serveFolder(folder: string) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    // A sandboxed frame has no origin, and needs this to load modules.
    response.setHeader("Access-Control-Allow-Origin", "*");
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
