import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cutDeclaration } from "../../site/learn/code/cut.ts";
import { OUTLINE } from "../../site/learn/outline.ts";

const SOURCE = `import { size } from "./size.ts";

const box = {
  // How wide.
  size: () => {
    return "}";
  },
};

/** The outer one. */
export const size = 3; // Not part of it.

class Run {
  step(): void {
    go();
  }
}
`;

const cut = (name) => cutDeclaration("sample.ts", SOURCE, name);

test("an excerpt has its comment and keywords, and the outer of two names wins", () => {
  expect(cut("size")).toBe("/** The outer one. */\nexport const size = 3;");
});

test("dots lead to a member, which loses its indent", () => {
  expect(cut("box.size")).toBe('// How wide.\nsize: () => {\n  return "}";\n}');
  expect(cut("Run.step")).toBe("step(): void {\n  go();\n}");
});

test("a name that is gone, or only used, is an error naming it and the file", () => {
  expect(() => cut("Run.jump")).toThrow('"Run.jump", but sample.ts declares no "jump"');
  expect(() => cut("go")).toThrow('declares no "go"');
});

test("every declaration that a lesson quotes is in the source", () => {
  const quotes = Object.values(OUTLINE).flatMap((sections) => Object.values(sections).flat());
  expect(quotes.length).toBeGreaterThan(30);
  for (const [file, ...names] of quotes) {
    const source = readFileSync(file, "utf8");
    for (const name of names) {
      expect(cutDeclaration(file, source, name)).toContain(name.split(".").at(-1));
    }
  }
});
