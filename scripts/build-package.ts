import { build } from "vite";

/** `dist/lib`: what bundlers and Node import, and the command. Nothing here is minified. */
export async function buildPackage(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      ssr: true,
      target: "es2023",
      outDir: "dist/lib",
      cssMinify: true,
      rolldownOptions: {
        input: {
          auto: "src/elements/auto.ts",
          engine: "src/engine/index.ts",
          shell: "src/shell/index.ts",
          cli: "src/cli/main.ts",
        },
        output: {
          chunkFileNames: "[name]-[hash].js",
          banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
        },
      },
    },
  });
}
