import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findOnPath } from "../../../scripts/browser.ts";
import { type Driver, WINDOW } from "./driver.ts";

/** WebDriver's names for keys that type nothing. */
const KEYS = {
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. Xvfb prints the number that it took. */
async function startScreen(pixelRatio: number) {
  const size = `${(WINDOW.width + 100) * pixelRatio}x${(WINDOW.height + 100) * pixelRatio}x24`;
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", size], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(screen.stdout, "data");
  return { screen, display: `:${Number.parseInt(number, 10)}` };
}

/** WebKitGTK over classic WebDriver. */
export async function webkit(pixelRatio: number): Promise<Driver> {
  if (!findOnPath("WebKitWebDriver") || !findOnPath("Xvfb"))
    throw new Error("No WebKit found. Install webkit2gtk-driver and xvfb.");
  const { screen, display } = await startScreen(pixelRatio);
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: display, GDK_BACKEND: "x11", GDK_SCALE: `${pixelRatio}` },
    stdio: "ignore",
  });
  const stop = () => [server, screen].map((child) => child.kill());

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function startSession() {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    await send("POST", `/session/${sessionId}/window/rect`, WINDOW);
    return `/session/${sessionId}`;
  }

  const session = await startSession().catch((error) => {
    stop();
    throw error;
  });
  const act = (type: string, action: object) =>
    send("POST", `${session}/actions`, { actions: [{ type, id: type, actions: [action] }] });

  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    run: (code, ...args) =>
      send("POST", `${session}/execute/sync`, { script: `return (${code})(...arguments)`, args }),
    moveMouse: (x, y) => act("pointer", { type: "pointerMove", x, y, duration: 0 }),
    setButton: (isDown) =>
      act("pointer", { type: isDown ? "pointerDown" : "pointerUp", button: 0 }),
    setKey: (key, isDown) =>
      act("key", { type: isDown ? "keyDown" : "keyUp", value: KEYS[key] ?? key }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
  };
}
