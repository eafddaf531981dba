import { once } from "node:events";
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { version } from "../../package.json";
import { runIn, scratchFolder, startServing } from "../support/command.ts";

// The built command, beside a small site and files that it must keep to itself.
const root = scratchFolder();
const COMMAND = join(root, "dist/lib/cli.js");
const FILES = {
  "package.json": '{ "type": "module", "description": "private" }',
  "dist/private.txt": "private",
  "dist/site-private/index.html": "private",
  "dist/site/index.html": "front",
  "dist/site/404.html": "missing",
  "dist/site/snake/index.html": "snake",
  "dist/site/auto.js": "// loader",
};
const run = (...words) => runIn(root, process.execPath, COMMAND, ...words);
let server: Awaited<ReturnType<typeof startServing>>;

/** Sends the path as it is, where `fetch` would tidy it. */
async function ask(path, options = {}) {
  const [response] = await once(request(server.url, { path, ...options }).end(), "response");
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

beforeAll(async () => {
  cpSync("dist/lib", dirname(COMMAND), { recursive: true });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  server = await startServing(COMMAND, "--port", "0");
}, 120_000);

afterAll(async () => {
  await server?.stop();
  rmSync(root, { recursive: true });
});

test("serve listens on loopback, and sends pages and scripts with their types", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await ask("/")).toMatchObject({ status: 200, body: "front" });
  expect(await ask("/snake/?seed=1")).toMatchObject({ status: 200, body: "snake" });
  expect(await ask("/auto.js")).toMatchObject({ "content-type": "text/javascript" });
});

test("a folder's address gains its slash and keeps its query", async () => {
  expect(await ask("/snake?seed=1")).toMatchObject({ status: 302, location: "snake/?seed=1" });
});

test.each([
  "/nothing",
  "/../private.txt",
  "/../../package.json",
  "/%2e%2e/private.txt",
  "/..%2fprivate.txt",
  "/..%5cprivate.txt",
  "/snake/../../private.txt",
  "/../site-private",
  "/../site-private/",
  "/%00",
  "/%zz",
  `/${"long".repeat(70)}`,
])("nothing outside the site is served: %s", async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: "missing" });
});

test("odd requests do not stop the server", async () => {
  expect(await ask("/", { method: "PUT" })).toMatchObject({ status: 405 });
  expect(await ask("/", { headers: { range: "bytes=3-1" } })).toMatchObject({ body: "front" });
  expect(await ask("/", { method: "HEAD" })).toMatchObject({ status: 200, body: "" });
});

test("a busy port is refused by name", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address();
  const result = run("serve", "--port", `${port}`);
  other.close();
  expect(result).toMatchObject({
    status: 1,
    stderr: `pocket-arcade: Port ${port} is in use. Choose another with --port.\n`,
  });
});

test("two servers that ask for no port both find one", async () => {
  const first = await startServing(COMMAND);
  const second = await startServing(COMMAND).finally(first.stop);
  await second.stop();
  expect(second.url).not.toBe(first.url);
});

test("--version and --help succeed", () => {
  expect(run("--version")).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("embed") });
});

test.each([
  [[]],
  [["dance"]],
  [["serve", "--port", "65536"]],
  [["serve", "--port", "8e1"]],
  [["embed"]],
  [["embed", ""]],
  [["embed", "one", "two"]],
])("%j is wrong usage", (words) => {
  expect(run(...words)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Usage:"),
  });
});
