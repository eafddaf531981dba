import { Camera } from "../../site/editor/board/camera.ts";
import { KITS } from "../../site/editor/kits/index.ts";
import { GAME_TITLES } from "../../site/shared/texts.ts";
import { test as base, expect } from "./fixtures.ts";

/** Handles on the editor in one page. */
export async function openEditor(page, origin) {
  await page.goto(`${origin}/site/editor/`);
  const text = page.locator("#level-text");
  const board = page.locator(".board");
  const verdict = page.locator(".verdict");
  const button = (name) => page.getByRole("button", { name, exact: true });
  let kit = KITS.maze;
  await expect(text).not.toHaveValue("");

  const editor = {
    text,
    board,
    verdict,
    button,
    press: (name) => button(name).click(),
    take: (name) => page.getByRole("radio", { name, exact: true }).check(),
    shows: (rows) => expect(text).toHaveValue(rows.replaceAll("|", "\n")),
    says: (words) => expect(page.locator(".verdict[aria-busy=false]")).toContainText(words),

    async choose(game) {
      kit = KITS[game];
      await button(GAME_TITLES.en[game]).click();
    },

    /** The page points at the middles of cells, while the whole level shows. */
    async at(...cells) {
      await board.scrollIntoViewIfNeeded();
      const { columns, rows } = kit.open(`${(await text.inputValue()).replaceAll("\n", "|")}|`);
      const screen = await board.boundingBox();
      const level = { width: columns * kit.cell.width, height: rows * kit.cell.height };
      const { visible, scale } = Object.assign(new Camera(), {
        screen,
        level,
        cellWidth: kit.cell.width,
      });
      return cells.map(([x, y]) => [
        screen.x + ((x + 0.5) * kit.cell.width - visible.x) * scale,
        screen.y + ((y + 0.5) * kit.cell.height - visible.y) * scale,
      ]);
    },

    async drag(cells, button = "left") {
      const [first, ...rest] = await editor.at(...cells);
      await page.mouse.move(...first);
      await page.mouse.down({ button });
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up({ button });
    },

    /** Opens the share dialog, and returns the link. */
    async link() {
      await editor.press("Share");
      const field = page.getByRole("textbox", { name: "Link" });
      await expect(field).toHaveValue(/#/);
      return field.inputValue();
    },
  };
  return editor;
}

export const test = base.extend({
  // The offline cache would answer in place of a test's own routes.
  serviceWorkers: "block",
  editor: async ({ page, origin }, use) => use(await openEditor(page, origin)),
});
