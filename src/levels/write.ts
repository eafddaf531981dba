import { writeLBreakout } from "./formats/lbreakout.ts";
import { writeMicromouse } from "./formats/micromouse.ts";
import { type Level, type Pack, rowsOf, type Style } from "./level.ts";
import { LevelError } from "./problems.ts";

/** A name has one line to itself in every format. */
const onOneLine = (label = ""): string => label.replace(/[\r\n\0]+/g, " ").trim();

/** Writes a pack so that `readPack` gives it back. As `text`, Breakout levels are an LBreakout set. */
export function writePack({ game, levels }: Pack, style: Style = "text"): string {
  if (style === "micromouse") {
    if (levels.length > 1)
      throw new LevelError({ code: "notOne", values: { count: levels.length } });
    if (game !== "maze") throw new LevelError({ code: "notMicromouse" });
    return writeMicromouse(levels[0] as Level);
  }
  const tidy = levels.map(({ text, name, author }) => ({
    text,
    name: onOneLine(name),
    author: onOneLine(author),
  }));
  if (game === "breakout" && style === "text") return writeLBreakout(tidy);

  const written = tidy.map(({ text, name, author }) =>
    [
      // In a pack even a blank name is written, so that one-row levels stay apart.
      ...(name || levels.length > 1 ? [`Name: ${name}`.trim()] : []),
      ...(author ? [`Author: ${author}`] : []),
      ...(style === "line" ? [text] : rowsOf(text)),
    ].join("\n"),
  );
  return `Game: ${game}\n${written.join("\n\n")}\n`;
}

/** The shortest text for a `level` attribute, where the tag already names the game. */
export function writeAttribute({ game, levels }: Pack): string {
  return writePack({ game, levels }, "line").replace(/^.*\n/, "").trimEnd();
}
