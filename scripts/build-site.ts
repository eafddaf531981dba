import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { build, createServer, type InlineConfig, type Manifest, type Plugin } from "vite";
import type { Assets } from "../site/shared/layout.tsx";
import type * as SiteMap from "../site/shared/site-map.tsx";
import type { PlannedPage } from "../site/shared/site-map.tsx";
import { hostedFilesIn, partsFolderIn } from "../src/cli/hosted-files.ts";
import { PALETTE } from "../src/shell/theme.ts";
import { BROWSERS, buildClassicScript, buildLoader } from "./build-library.ts";
import { buildManifest } from "./build-manifest.ts";
import { stampRelease } from "./site-release.ts";

const SITE = "dist/site";
const CONFIG: InlineConfig = { configFile: false, logLevel: "warn", root: "site", base: "./" };

/** What the site takes from the other steps, so that it can be built on its own. */
const NEEDED = {
  "dist/auto.js": buildLoader,
  "dist/pocket-arcade.js": buildClassicScript,
  "dist/custom-elements.json": buildManifest,
};

/** Each file that a page asks for adds to its first task, so small shared modules travel together. */
const GROUPS = [
  { name: "site", test: /site.shared.(here|language|next-task|trust)\.ts|helper|games.list\.ts/ },
  { name: "preact", test: /node_modules.preact.(dist|hooks|jsx-runtime)/ },
  { name: "core", test: /src.core./ },
];

/** Gives the shared style sheet the games' colours, as `--player`, `--brick-1` and so on. */
const gameColors: Plugin = {
  name: "game-colors",
  enforce: "pre",
  transform(css, file) {
    if (!file.endsWith("shared/site.css")) return;
    const colors = Object.entries(PALETTE).map(([role, pair]) => `--${role}:light-dark(${pair})`);
    return `${css}:root{${colors.join(";")}}`;
  },
};

/** Bundles the pages' scripts and styles. The manifest tells which files each of them became. */
async function bundle(pages: PlannedPage[]): Promise<Manifest> {
  const sources = new Set(pages.flatMap((page) => page.sources));
  await build({
    ...CONFIG,
    plugins: [gameColors],
    worker: { format: "es" },
    build: {
      target: BROWSERS,
      outDir: resolve(SITE),
      emptyOutDir: true,
      manifest: "bundled.json",
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        input: [...sources].map((source) => resolve("site", source)),
        output: { codeSplitting: { groups: GROUPS } },
      },
    },
  });
  const file = join(SITE, "bundled.json");
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  rmSync(file);
  return manifest;
}

function assetsOf({ sources, hasGames, firstGame }: PlannedPage, manifest: Manifest): Assets {
  const scripts = hasGames ? ["pocket-arcade/auto.js"] : [];
  const styles = new Set<string>();
  const parts = partsFolderIn("dist");
  const preloads = new Set(firstGame ? [`pocket-arcade/${parts}/${firstGame}.js`] : []);

  function add(key: string, isEntry: boolean) {
    const chunk = manifest[key];
    if (!chunk) throw new Error(`The bundle has nothing for site/${key}.`);
    const { file, css = [], imports = [] } = chunk;
    if (preloads.has(file)) return;
    if (file.endsWith(".css")) styles.add(file);
    else if (isEntry) scripts.push(file);
    else preloads.add(file);
    for (const each of imports) add(each, false);
    for (const each of css) styles.add(each);
  }
  for (const source of sources) add(source, true);
  return { scripts, styles: [...styles], preloads: [...preloads] };
}

async function bundleWorker(): Promise<void> {
  const lib = { entry: "app/service.worker.ts", name: "unused", fileName: () => "worker.js" };
  await build({
    ...CONFIG,
    publicDir: false,
    build: {
      target: BROWSERS,
      outDir: resolve(SITE),
      emptyOutDir: false,
      lib: { ...lib, formats: ["iife"] },
    },
  });
}

function copyPackage(): void {
  for (const name of hostedFilesIn("dist")) {
    cpSync(join("dist", name), join(SITE, "pocket-arcade", name));
  }
}

function write(file: string, text: string): void {
  mkdirSync(dirname(join(SITE, file)), { recursive: true });
  writeFileSync(join(SITE, file), text);
}

/** `dist/site`: the pages, with the package's own files under `pocket-arcade/`. */
export async function buildSite(): Promise<void> {
  for (const [file, make] of Object.entries(NEEDED)) if (!existsSync(file)) await make();

  // Vite loads the pages, so that they may import all that client code may. It opens no port.
  const loader = await createServer({
    ...CONFIG,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const siteMap = (await loader.ssrLoadModule("/shared/site-map.tsx")) as typeof SiteMap;
    const pages = await siteMap.planPages();
    const manifest = await bundle(pages);
    for (const page of pages) write(page.file, page.render(assetsOf(page, manifest)));
    for (const [file, text] of await siteMap.makeFiles()) write(file, text);
  } finally {
    await loader.close();
  }
  copyPackage();
  await bundleWorker();
  stampRelease(SITE);
}
