import { gzipSync } from "node:zlib";
import { type BrowserContextOptions, chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.ts";
import { serveFolder } from "../../scripts/static-server.ts";

/** `BUSY=ThreadTime` also counts what the browser does between tasks, such as copying a canvas. */
const BUSY = process.env.BUSY ?? "TaskDuration";

/** A browser, and the project's folder served on loopback. */
export async function openLab() {
  const server = await serveFolder(".");
  const browser = await chromium.launch(launchOptions());

  /** Opens a path of the project, or a page with this body and the loader, in a fresh profile. */
  async function visit(
    source: { path: string } | { body: string },
    screen: BrowserContextOptions = {},
  ) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...screen });
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    // tsx wraps named functions in this helper, and some of them are sent to run in the page.
    await page.addInitScript("window.__name = (named) => named");
    const sizes: Promise<number>[] = [];
    page.on("response", (response) => {
      if (response.url().endsWith(".js"))
        sizes.push(
          response.body().then(
            (body) => gzipSync(body).length,
            () => 0,
          ),
        );
    });
    if ("body" in source) {
      const body = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
        <body style="margin:0"><script type="module" src="/dist/auto.js"></script>${source.body}`;
      await page.route("**/host.html", (route) =>
        route.fulfill({ contentType: "text/html", body }),
      );
    }
    const metric = async (wanted: string) =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted)
        ?.value ?? 0;

    return {
      page,
      session,
      metric,
      go: () => page.goto(server.url + ("path" in source ? source.path : "/host.html")),
      /** Gzipped bytes of the scripts so far. */
      bytes: async () => (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0),

      /** Milliseconds of main-thread time per second, over a while. */
      async busyFor(milliseconds: number): Promise<number> {
        const [busy, clock] = [await metric(BUSY), performance.now()];
        await new Promise((resolve) => setTimeout(resolve, milliseconds));
        return (((await metric(BUSY)) - busy) * 1e6) / (performance.now() - clock);
      },
    };
  }

  return {
    visit,
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export type Lab = Awaited<ReturnType<typeof openLab>>;
export type Visit = Awaited<ReturnType<Lab["visit"]>>;

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
