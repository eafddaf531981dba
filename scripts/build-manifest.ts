import { mkdirSync, writeFileSync } from "node:fs";
import type * as Manifest from "custom-elements-manifest/schema.d.ts";
import ts from "typescript";
import { GAME_NAMES, type GameName } from "../src/games/list.ts";
import { PALETTE } from "../src/shell/theme.ts";

const SOURCE = "src/shell/element-types.ts";

const docOf = (node: ts.Node) => ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc);

function describe(member: ts.TypeElement) {
  const name = (member.name as ts.Identifier).text;
  const description = ts.getTextOfJSDocComment(docOf(member)?.comment);
  if (!description) throw new Error(`${SOURCE}: "${name}" needs a doc comment.`);
  return { name, description };
}

/** Reads the lines `@tag name - description`. */
function tagged(node: ts.Node, tag: string) {
  return (docOf(node)?.tags ?? [])
    .filter(({ tagName }) => tagName.text === tag)
    .map(({ comment }) => {
      const [, name, description] = /^(\S+) - (.+)/s.exec(`${comment}`) ?? [];
      if (!name || !description) throw new Error(`${SOURCE}: write "@${tag} name - description".`);
      return { name, description: description.replace(/\s+/g, " ") };
    });
}

function withDefault(property: Manifest.CssCustomProperty): Manifest.CssCustomProperty {
  const colors = PALETTE[property.name.replace("--arcade-", "") as keyof typeof PALETTE];
  return colors ? { ...property, syntax: "<color>", default: `light-dark(${colors})` } : property;
}

/** What all the games' elements have in common, which is everything but their names. */
function readElement() {
  const program = ts.createProgram([SOURCE], { strict: true, lib: ["lib.es5.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  const interfaces = program.getSourceFile(SOURCE)?.statements.filter(ts.isInterfaceDeclaration);
  const [element, events] = ["ArcadeElement", "ArcadeEventMap"].map((wanted) =>
    interfaces?.find(({ name }) => name.text === wanted),
  );
  if (!element || !events) throw new Error(`${SOURCE} must declare the element and its events.`);

  /** A choice of words is spelled out, so that an editor can offer them. */
  function typeOf(node: ts.TypeNode | undefined): Manifest.Type {
    if (!node) return { text: "unknown" };
    if (ts.isUnionTypeNode(node))
      return { text: node.types.map((each) => typeOf(each).text).join(" | ") };
    const type = checker.getTypeFromTypeNode(node);
    const isChoice = type.isUnion() && type.types.every((each) => each.isStringLiteral());
    const choices = isChoice ? type.types.map((each) => checker.typeToString(each)) : [];
    return { text: choices.join(" | ") || node.getText() };
  }

  const fields = element.members.filter(ts.isPropertySignature).map((member) => {
    const field = { kind: "field" as const, ...describe(member), type: typeOf(member.type) };
    return ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Readonly
      ? { ...field, readonly: true }
      : { ...field, attribute: field.name, reflects: true };
  });
  const methods = element.members.filter(ts.isMethodSignature).map((member) => ({
    kind: "method" as const,
    ...describe(member),
    return: { type: typeOf(member.type) },
  }));

  return {
    description: ts.getTextOfJSDocComment(docOf(element)?.comment) ?? "",
    superclass: { name: "HTMLElement", package: "global:" },
    members: [...fields, ...methods],
    attributes: fields
      .filter((field) => "attribute" in field)
      .map(({ name, description, type }) => ({
        name,
        description,
        type: { text: type.text.replace(/^Texts \| | \| null$/g, "") },
        fieldName: name,
      })),
    events: events.members
      .filter(ts.isPropertySignature)
      .map((member) => ({ ...describe(member), type: typeOf(member.type) })),
    slots: tagged(element, "slot"),
    cssParts: tagged(element, "csspart"),
    cssProperties: tagged(element, "cssprop").map(withDefault),
  };
}

function moduleOf(game: GameName, element: ReturnType<typeof readElement>): Manifest.Module {
  const path = `dist/lib/games/${game}.js`;
  const tagName = `arcade-${game}`;
  const name = `Arcade${game.replace(/^./, (first) => first.toUpperCase())}`;
  const declaration: Manifest.CustomElementDeclaration = {
    kind: "class",
    customElement: true,
    name,
    tagName,
    ...element,
  };
  return {
    kind: "javascript-module",
    path,
    declarations: [declaration],
    exports: [
      { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } },
    ],
  };
}

/** `dist/custom-elements.json`: the Custom Elements Manifest, for editors and the site's reference. */
export function buildManifest(): void {
  const element = readElement();
  const manifest: Manifest.Package = {
    schemaVersion: "2.1.0",
    modules: GAME_NAMES.map((game) => moduleOf(game, element)),
  };
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/custom-elements.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
