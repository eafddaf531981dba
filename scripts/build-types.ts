import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { GAME_NAMES } from "../src/games/list.ts";

const ENTRIES = ["src/elements/auto.ts", "src/engine/index.ts", "src/shell/index.ts"];
const OUT = "dist/types";

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  // Compilers before TypeScript 5 cannot follow an import that ends in `.ts`.
  writeFileSync(file, text.replace(/("\.\.?\/[^"]*)\.ts"/g, '$1.js"'));
}

/** `pocket-arcade/<game>` declares only the tag that it registers. */
const typesOfGame = (
  name: string,
) => `import type { ArcadeElement } from "../shell/element-types.ts";

export type { ArcadeElement, ArcadeEventMap, Status } from "../shell/element-types.ts";

declare global {
  interface HTMLElementTagNameMap {
    "arcade-${name}": ArcadeElement;
  }
}
`;

/** `dist/types`: declarations for the entries, and for as much of the source as those refer to. */
export function buildTypes(): void {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const program = ts.createProgram([...ENTRIES, "src/env.d.ts"], {
    ...ts.parseJsonConfigFileContent(config, ts.sys, ".").options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: "src",
    outDir: OUT,
  });

  rmSync(OUT, { recursive: true, force: true });
  const wanted = new Set(ENTRIES.map((entry) => join(entry)));
  for (const source of wanted) {
    const { emitSkipped } = program.emit(program.getSourceFile(source), (file, text) => {
      write(file, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith(".")) wanted.add(join(dirname(source), fileName));
      }
    });
    if (emitSkipped) throw new Error(`No declarations can be made for ${source}.`);
  }
  for (const name of GAME_NAMES) write(`${OUT}/tags/${name}.d.ts`, typesOfGame(name));
}
