import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4173;

/** The built command lies in `dist/lib`, beside the site's folder. */
const SITE = join(fileURLToPath(import.meta.url), "../../site");

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new InvalidArgumentError("Use a number from 0 to 65535.");
}

async function serve({ port }: { port?: number }): Promise<void> {
  const { default: sirv } = await import("sirv");
  const server = createServer(sirv(SITE, { dev: true }));
  const listen = (on: number) => once(server.listen(on, LOOPBACK), "listening");
  // Unless a port was asked for, any free one will do.
  await (port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port));
  console.log(`Pocket Arcade is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}

export function addCommand(program: Command): void {
  program
    .command("serve")
    .description("serve the arcade on this computer")
    .option("--port <number>", `the port (default: ${USUAL_PORT}, or any that is free)`, readPort)
    .action(serve);
}
