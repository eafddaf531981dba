import fc from "fast-check";
import { parse as parseSvelte } from "svelte/compiler";
import { expect, test } from "vitest";
import { parse } from "vue/compiler-sfc";
import { contrast, weakPairs } from "../../site/embed/contrast.ts";
import { notFoundPage } from "../../site/embed/not-found.ts";
import { readFrameAddress, writeFrameAddress } from "../../site/shared/address.ts";
import { htmlElement, htmlSnippet, svelteSnippet, vueSnippet } from "../../site/snippets.ts";

const awkwardText = fc.string({
  unit: fc.constantFrom(..."\"'<>&{}#=%+\\\n a🕹", "&amp;", "</script>", "{{", "\u2028"),
  minLength: 1,
});

test("a plain game is two lines", () => {
  expect(htmlSnippet({ game: "snake", attributes: { mode: "" } })).toBe(
    '<script type="module" src="pocket-arcade/auto.js"></script>\n<arcade-snake></arcade-snake>',
  );
});

test("any text reaches Vue's and Svelte's parsers as the same text", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const embed = {
        game: "maze",
        attributes: { level: text, href: "/in" },
        linkText: `(${text})`,
      };
      const isElement = ({ tag, name }) => tag ?? name;

      const inVue = parse(vueSnippet(embed))
        .descriptor.template.ast.children.find(isElement)
        .children.find(isElement);
      expect(inVue.props.map(({ value }) => value.content)).toEqual([text, "/in"]);

      const inSvelte = parseSvelte(svelteSnippet(embed), { modern: true }).fragment.nodes.find(
        isElement,
      );
      const [level] = [inSvelte.attributes[0].value].flat();
      expect(level.data ?? level.expression.value).toBe(text);
      expect(
        inSvelte.fragment.nodes.find(isElement).fragment.nodes.map(({ data }) => data),
      ).toEqual([`(${text.replaceAll("\n", " ")})`]);
    }),
  );
});

test("only a maze is a gate, and only to a web address", () => {
  expect(htmlElement({ game: "snake", attributes: { href: "/in" } })).not.toContain("href");
  for (const href of ["javascript:1", " JAVA\nSCRIPT:1", "data:text/html,hi"]) {
    expect(() => htmlElement({ game: "maze", attributes: { href } })).toThrow(/^Bad href/);
  }
  expect(() => htmlElement({ game: "maze", attributes: {}, colors: { field: 'red"' } })).toThrow(
    /^Bad colour/,
  );
});

test("an iframe's address carries a game there and back, but never its gate or file", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const attributes = { level: text, texts: JSON.stringify({ won: text }) };
      const embed = { game: "maze", attributes, colors: { "brick-1": "#123456" } };
      const address = writeFrameAddress({
        ...embed,
        attributes: { ...attributes, href: "/in", src: "a.txt" },
      });
      expect(address).not.toMatch(/href|src/);
      expect(readFrameAddress("maze", new URL(address, "https://host.invalid").hash)).toEqual(
        embed,
      );
    }),
  );
});

test("the script in a 404 page cannot end early, and means the same", () => {
  const page = notFoundPage({ game: "snake", attributes: {} }, 'return "</SCRIPT><!--"', "en");
  const [, script] = /<script>(.*?)<\/script>/is.exec(page);
  expect(new Function(script)()).toBe("</SCRIPT><!--");
});

test("contrast is measured as WCAG defines it, against the games' own colours", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#ffffff", "#767676")).toBeCloseTo(4.54);
  expect(weakPairs({ ball: "#eeeeee" }, ["ball"], ["dark"])).toEqual([]);
  expect(weakPairs({ ball: "#eeeeee" }, ["ball"], ["light", "dark"])).toMatchObject([
    { front: "ball", back: "field", scheme: "light" },
  ]);
});
