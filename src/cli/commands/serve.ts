import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join, posix } from "node:path";
import sirv from "sirv";
import { DIST } from "../dist.ts";

const LOOPBACK = "127.0.0.1";
const SITE = join(DIST, "site");
const NOT_FOUND_PAGE = join(SITE, "404.html");

const PORT_FAULTS: Record<string, string> = {
  EADDRINUSE: "is in use",
  EACCES: "needs more rights than you have",
};

const sendFile = sirv(SITE, {
  dev: true,
  onNoMatch(_, response) {
    response.writeHead(404, { "Content-Type": "text/html;charset=utf-8" });
    response.end(existsSync(NOT_FOUND_PAGE) ? readFileSync(NOT_FOUND_PAGE) : "Not found");
  },
});

/** A page's relative links work only if its address ends in a slash. */
const lacksSlash = (path: string): boolean =>
  /^(\/[\w-]+)+$/.test(path) && existsSync(join(SITE, path, "index.html"));

const answer: RequestListener = (request, response) => {
  const { method, url = "/" } = request;
  const [path = ""] = url.split("?");
  response.setHeader("X-Content-Type-Options", "nosniff");
  if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
  else if (lacksSlash(path)) {
    response
      .writeHead(302, { Location: `${posix.basename(path)}/${url.slice(path.length)}` })
      .end();
  } else {
    // No file here is worth fetching in pieces, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    sendFile(request, response);
  }
};

/** Serves the built site to this computer alone, and returns its address. Port 0 is any free one. */
async function serveSite(port: number): Promise<string> {
  if (!existsSync(SITE)) throw new Error('The site is not built. Run "npm run build".');
  const server = createServer(answer);
  await once(server.listen(port, LOOPBACK), "listening").catch((error) => {
    const fault = PORT_FAULTS[error.code];
    throw fault ? new Error(`Port ${port} ${fault}. Choose another with --port.`) : error;
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

/** Unless the port `isRequired`, any free one will do in its place. */
export async function serve(port: number, isRequired: boolean): Promise<void> {
  const address = await (isRequired ? serveSite(port) : serveSite(port).catch(() => serveSite(0)));
  console.log(`Pocket Arcade is at ${address}`);
}
