import ts from "typescript";

const isDeclaration = (node: ts.Node): node is ts.Node & { name: ts.Node } =>
  (ts.isFunctionDeclaration(node) ||
    ts.isVariableDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isMethodDeclaration(node) ||
    ts.isPropertyAssignment(node)) &&
  node.name !== undefined;

/** Searches level by level, so that an outer declaration wins over an inner one of the same name. */
function findIn(parent: ts.Node, name: string): ts.Node | undefined {
  const queue = [parent];
  for (const node of queue) {
    if (node !== parent && isDeclaration(node) && node.name.getText() === name) return node;
    node.forEachChild((child) => void queue.push(child));
  }
  return undefined;
}

/**
 * The text of one declaration, with the comment above it and without its indent.
 * `name` may lead inward with dots: `court.bricks`, `Run.advance`.
 */
export function cutDeclaration(file: string, source: string, name: string): string {
  let node: ts.Node = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  for (const part of name.split(".")) {
    const found = findIn(node, part);
    if (!found) throw new Error(`A lesson quotes "${name}", but ${file} declares no "${part}".`);
    node = found;
  }
  // A variable's keyword and comment belong to the statement around it.
  if (ts.isVariableDeclaration(node)) node = node.parent.parent;

  const start = ts.getLeadingCommentRanges(source, node.pos)?.[0]?.pos ?? node.getStart();
  const lineStart = source.lastIndexOf("\n", start) + 1;
  const indent = /^[ \t]*/.exec(source.slice(lineStart))?.[0] ?? "";
  return source.slice(start, node.end).replaceAll(`\n${indent}`, "\n");
}
