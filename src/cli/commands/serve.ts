import { type Command, InvalidArgumentError } from "commander";

const USUAL_PORT = 4173;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65536) return Number(text);
  throw new InvalidArgumentError("Use a number from 0 to 65535.");
}

async function serve({ port }: { port?: number }): Promise<void> {
  const { serveSite } = await import("../site-server.ts");
  // Unless a port was asked for, any free one will do.
  const address = await (port === undefined
    ? serveSite(USUAL_PORT).catch(() => serveSite(0))
    : serveSite(port));
  console.log(`Pocket Arcade is at ${address}`);
}

export function addCommand(program: Command): void {
  program
    .command("serve")
    .description("serve the arcade on this computer")
    .option("--port <number>", `the port (default: ${USUAL_PORT}, or any that is free)`, readPort)
    .action(serve);
}
