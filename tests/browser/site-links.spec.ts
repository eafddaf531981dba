import { existsSync, readFileSync } from "node:fs";
import { builtPages, expect, test } from "../support/site.ts";

const PAGES = builtPages();

test("every link is relative and leads to a file, and to a place that the file has", () => {
  const root = "https://host.invalid/sub/";
  const broken = [];
  let links = 0;
  for (const path of PAGES) {
    const html = readFileSync(`dist/site/${path}index.html`, "utf8");
    for (const [, address] of html.matchAll(
      /<(?:a|link|script|img|use)\b[^>]*? (?:href|src)="([^"]*)"/g,
    )) {
      const { href, hash } = new URL(address, root + path);
      const file = href
        .replace(root, "dist/site/")
        .replace(/[?#].*/, "")
        .replace(/\/$/, "/index.html");
      const isPlace = /^#[a-z-]+$/.test(hash);
      const isSound =
        /\.\w+$/.test(file) &&
        existsSync(file) &&
        (!isPlace || readFileSync(file, "utf8").includes(` id="${hash.slice(1)}"`));
      if (!isSound) broken.push(`/${path}: ${address}`);
      links++;
    }
  }
  expect(broken).toEqual([]);
  expect(links).toBeGreaterThan(PAGES.length * 5);
});
