// Writes the code that puts a game on a page. Whatever a user typed stays text in all of it.
import type { GameName } from "../src/games/list.ts";
import type { Attribute } from "../src/shell/attributes.ts";

export interface Embed {
  game: GameName;
  /** An empty or missing value is left out. `sound` is on with any value. */
  attributes: { [Name in Attribute | "lang"]?: string | undefined };
  /** Hex colours by the end of their custom property's name: `{ accent: "#5533ee" }`. */
  colors?: Record<string, string>;
  /** The words of a gate's plain link. */
  linkText?: string;
}

const asEntity = (character: string) =>
  ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" })[character] ??
  `&#${character.codePointAt(0)};`;

/** Safe between tags. Braces would begin an expression in Vue, Svelte and JSX. */
const escapeText = (text: string): string => text.replace(/[&<>{}\r\n]/g, asEntity);

/** An attribute's value in quotes. JSON reads better between single ones. */
const quoteHtml = (value: string): string =>
  value.includes('"')
    ? `'${value.replace(/[&<>'\r\n]/g, asEntity)}'`
    : `"${value.replace(/[&<>\r\n]/g, asEntity)}"`;

/** For JSX and Svelte: anything but plain words is written as a JavaScript string. */
const quoteExpression = (value: string) =>
  /^[\w .,:/|#?=-]*$/.test(value)
    ? `"${value}"`
    : `{${JSON.stringify(value).replaceAll("<", "\\u003c")}}`;

/** Whether a gate may lead there: an http, https or relative address. */
export function isGateAddress(href: string): boolean {
  const base = "https://page.invalid/";
  return URL.canParse(href, base) && /^https?:$/.test(new URL(href, base).protocol);
}

export const isHexColor = (text: string): boolean => /^#([\da-f]{3}){1,2}$/i.test(text);

/** The custom properties that an embed's colours set. */
export function propertiesOf({ colors = {} }: Embed): [name: string, color: string][] {
  return Object.entries(colors).map(([name, color]) => {
    if (/^[a-z\d-]+$/.test(name) && isHexColor(color)) return [`--arcade-${name}`, color];
    throw new Error(`Bad colour "${name}: ${color}". Use a hex colour such as #5533ee.`);
  });
}

/** The attributes that an embed really sets. Only the maze can be a gate. */
export const attributesOf = ({ game, attributes }: Embed): [name: string, value: string][] =>
  Object.entries(attributes).flatMap(([name, value]) =>
    value && (name !== "href" || game === "maze") ? [[name, value]] : [],
  );

interface Dialect {
  quote(value: string): string;
  style(properties: [string, string][]): string;
}

const HTML: Dialect = {
  quote: quoteHtml,
  style: (properties) => `"${properties.map((each) => each.join(": ")).join("; ")}"`,
};

const JSX: Dialect = {
  quote: quoteExpression,
  style: (properties) =>
    `{{ ${properties.map(([name, color]) => `"${name}": "${color}"`).join(", ")} }}`,
};

const indent = (code: string, spaces: number) =>
  code
    .split("\n")
    .map((line) => " ".repeat(spaces) + line)
    .join("\n");

/** The game's tag. A gate holds a plain link, which is what shows without JavaScript. */
function element(embed: Embed, { quote, style }: Dialect): string {
  const tag = `arcade-${embed.game}`;
  const attributes = attributesOf(embed);
  const properties = propertiesOf(embed);
  const written = attributes.map(([name, value]) =>
    name === "sound" ? name : `${name}=${quote(value)}`,
  );
  if (properties.length) written.push(`style=${style(properties)}`);

  const inOneLine = `<${[tag, ...written].join(" ")}>`;
  const opening =
    inOneLine.length <= 80 ? inOneLine : `<${tag}\n${indent(written.join("\n"), 2)}\n>`;

  const { href } = Object.fromEntries(attributes);
  if (!href) return `${opening}</${tag}>`;
  if (!isGateAddress(href))
    throw new Error(`Bad href "${href}". Use an http, https or relative address.`);
  const link = `<a href=${quote(href)}>${escapeText(embed.linkText || "Continue")}</a>`;
  return `${opening}\n  ${link}\n</${tag}>`;
}

export const htmlElement = (embed: Embed): string => element(embed, HTML);

/** `loader` is the address of `auto.js`. The default is where `pocket-arcade embed` puts it. */
export const htmlSnippet = (embed: Embed, loader = "pocket-arcade/auto.js"): string =>
  `<script type="module" src=${quoteHtml(loader)}></script>\n${htmlElement(embed)}`;

const IMPORT = 'import "pocket-arcade/auto";';

export const reactSnippet = (embed: Embed): string =>
  `${IMPORT}\n\nexport default function Game() {\n  return (\n${indent(element(embed, JSX), 4)}\n  );\n}`;

/** `v-pre` tells Vue that the tag is no component of its own, so it needs no compiler option. */
export const vueSnippet = (embed: Embed): string =>
  `<script setup>\n${IMPORT}\n</script>\n\n<template>\n  <div v-pre>\n${indent(htmlElement(embed), 4)}\n  </div>\n</template>`;

export const svelteSnippet = (embed: Embed): string =>
  `<script>\n  ${IMPORT}\n</script>\n\n${element(embed, { ...HTML, quote: quoteExpression })}`;

/** For hosts that allow no scripts. `address` is that of one of the site's `frame/` pages. */
export const iframeSnippet = (address: string, title: string): string => `<iframe
  src=${quoteHtml(address)}
  title=${quoteHtml(title)}
  width="480" height="560" loading="lazy" allow="fullscreen; gamepad"
  style="max-width: 100%; border: 0; border-radius: 12px"
></iframe>`;
