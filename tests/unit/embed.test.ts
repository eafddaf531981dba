import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { copyFiles } from "../../src/cli/embed/copy.ts";
import { digestOf, formatReceipt, RECEIPT } from "../../src/cli/embed/receipt.ts";
import { snippetFor } from "../../src/cli/embed/snippet.ts";
import { partsFolderIn } from "../../src/cli/hosted-files.ts";
import { runIn, scratchFolder } from "../support/command.ts";

let root = "";
const at = (name) => join(root, name);
const command = (...words) => runIn(root, process.execPath, resolve("dist/lib/cli.js"), ...words);

function write(name, content) {
  fs.mkdirSync(dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), content);
}

const release = (version) => ({
  "auto.js": `loader ${version}`,
  "pocket-arcade.js": `script ${version}`,
  [`parts-${version}/snake.js`]: `snake ${version}`,
});

const embed = (version, folder = "site") => copyFiles(at(`release-${version}`), at(folder));

/** Every file under a folder, with its content. */
function contents(folder) {
  const names = fs.readdirSync(at(folder), { recursive: true });
  return Object.fromEntries(
    names
      .filter((name) => fs.lstatSync(at(`${folder}/${name}`)).isFile())
      .map((name) => [name, fs.readFileSync(at(`${folder}/${name}`), "utf8")]),
  );
}

beforeEach(() => {
  root = scratchFolder();
  for (const version of [1, 2]) {
    const files = { ...release(version), "lib/cli.js": "not for a site" };
    for (const [name, content] of Object.entries(files))
      write(`release-${version}/${name}`, content);
  }
  write("elsewhere/mine.js", "mine");
  write("site/index.html", "my page");
});
afterEach(() => fs.rmSync(root, { recursive: true }));

const OTHERS = { "index.html": "my page", [RECEIPT]: expect.any(String) };

test("the files go beside what is there, and a second copy writes nothing", () => {
  expect(embed(1)).toBe(4);
  expect(contents("site")).toEqual({ ...release(1), ...OTHERS });
  expect(embed(1)).toBe(0);
});

test("a new release replaces an earlier copy, old parts and all", () => {
  embed(1);
  embed(2);
  expect(contents("site")).toEqual({ ...release(2), ...OTHERS });
  expect(fs.existsSync(at("site/parts-1"))).toBe(false);
});

test("an old part that was edited stays, as does an owner's file among the parts", () => {
  embed(1);
  write("site/parts-1/snake.js", "edited");
  write("site/parts-1/mine.js", "mine");
  embed(2);
  expect(contents("site/parts-1")).toEqual({ "snake.js": "edited", "mine.js": "mine" });
});

test("old parts are not removed through a link", () => {
  embed(1);
  fs.renameSync(at("site/parts-1"), at("moved"));
  fs.symlinkSync(at("moved"), at("site/parts-1"));
  embed(2);
  expect(contents("moved")).toEqual({ "snake.js": "snake 1" });
});

test("a hard link to an earlier copy keeps its content", () => {
  embed(1);
  fs.linkSync(at("site/auto.js"), at("elsewhere/backup.js"));
  embed(2);
  expect(contents("elsewhere")["backup.js"]).toBe("loader 1");
});

test("a copy that was cut short, or lost a file, is made whole", () => {
  write("site/parts-1/snake.js", "snake 1");
  embed(1);
  fs.rmSync(at("site/auto.js"));
  expect(embed(1)).toBe(1);
  expect(contents("site")).toEqual({ ...release(1), ...OTHERS });
});

const link = (target, name) => fs.symlinkSync(at(target), at(`site/${name}`));
const claim = (name) => formatReceipt(new Map([[name, digestOf(Buffer.from("mine"))]]));

test.each([
  ["auto.js is not Pocket Arcade's", () => write("site/auto.js", "mine")],
  ["auto.js is not Pocket Arcade's", () => write("site/auto.js", "")],
  ["auto.js has been edited", () => embed(1) && write("site/auto.js", "edited")],
  ["auto.js is not a file", () => write("site/auto.js/mine", "mine")],
  ["auto.js is a symbolic link", () => link("elsewhere/mine.js", "auto.js")],
  ["auto.js is a symbolic link", () => link("elsewhere/missing.js", "auto.js")],
  ["parts-2 is a symbolic link", () => link("elsewhere", "parts-2")],
  ["parts-2 is not a folder", () => write("site/parts-2", "mine")],
  ["parts-2/snake.js is not Pocket Arcade's", () => write("site/parts-2/snake.js", "mine")],
  [`${RECEIPT} is a symbolic link`, () => link("elsewhere/mine.js", RECEIPT)],
  [`${RECEIPT} is not Pocket Arcade's`, () => write(`site/${RECEIPT}`, "{}")],
  [`${RECEIPT} is not Pocket Arcade's`, () => write(`site/${RECEIPT}`, "")],
  [
    `${RECEIPT} is not Pocket Arcade's`,
    () => write(`site/${RECEIPT}`, claim("../elsewhere/mine.js")),
  ],
])("nothing is written when %s", (reason, prepare) => {
  prepare();
  const everything = () => [fs.readdirSync(at("site")), contents("site"), contents("elsewhere")];
  const before = everything();
  expect(() => embed(2)).toThrow(reason);
  expect(everything()).toEqual(before);
});

test("the folder is made if missing, may be a link to a folder, and must not be a file", () => {
  embed(1, "new/deep/down");
  expect(contents("new/deep/down")).toMatchObject(release(1));
  link("elsewhere", "linked");
  embed(1, "site/linked");
  expect(contents("elsewhere")).toMatchObject(release(1));
  link("missing", "dangling");
  expect(() => embed(1, "site/dangling")).toThrow('dangling" is not a folder');
  expect(() => embed(1, "site/index.html/below")).toThrow('index.html" is not a folder');
});

test("any folder name stays one piece of the script's path", () => {
  const odd = fc.constantFrom(...`"'<>&#?%: \n\\é😀`, "javascript:", "..", "a");
  const names = fc.string({ unit: odd, minLength: 1 }).filter((name) => name !== "..");
  fc.assert(
    fc.property(names, (name) => {
      const [, src] =
        /^<script type="module" src="([^"<>&\s]*)"><\/script>\n<arcade-snake><\/arcade-snake>$/.exec(
          snippetFor(name).lines,
        );
      const { pathname } = new URL(src, "https://site.example/blog/");
      expect(pathname.split("/").map(decodeURIComponent)).toEqual(["", "blog", name, "auto.js"]);
    }),
  );
});

test("the path is from here, or from beside a folder that lies elsewhere", () => {
  expect(snippetFor(".").lines).toContain('src="auto.js"');
  expect(snippetFor("./js/games/").lines).toContain('src="js/games/auto.js"');
  expect(snippetFor(at("site/games"))).toEqual({
    pageFolder: at("site"),
    lines: expect.stringContaining('src="games/auto.js"'),
  });
});

test("the command prints just the two lines, and exits with 1 when it refuses", () => {
  expect(command("embed", "my games")).toMatchObject({
    status: 0,
    stdout:
      '<script type="module" src="my%20games/auto.js"></script>\n<arcade-snake></arcade-snake>\n',
  });
  const parts = partsFolderIn("dist");
  expect(fs.readdirSync(at(`my games/${parts}`))).toEqual(fs.readdirSync(`dist/${parts}`));

  write("my games/auto.js", "edited");
  write("my games/pocket-arcade.js", "edited");
  expect(command("embed", "my games")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(
      "  pocket-arcade.js has been edited\n  auto.js has been edited",
    ),
  });
});
