import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Point } from "../../../src/core/geometry.ts";
import { language } from "../../shared/here.ts";
import { Board } from "../board/board.tsx";
import { ZOOM_STEP } from "../board/keys.ts";
import type { Surface } from "../board/surface.ts";
import type { Desk } from "../desk.ts";
import { blockAt } from "../kits/escape.ts";
import { KITS } from "../kits/index.ts";
import type { Choice, Kit, Tool } from "../kits/kit.ts";
import { indexOf, type Picture } from "../picture.ts";
import { nameOf } from "../texts/brushes.ts";
import { say, words } from "../texts/here.ts";
import { isTyping } from "../use-opening.ts";
import { useVerdict } from "../use-verdict.ts";
import { Action } from "./controls.tsx";
import { Generator } from "./generator.tsx";
import { LevelPanel } from "./level-panel.tsx";
import { TextPanel } from "./text-panel.tsx";
import { Palette, Tools } from "./toolbox.tsx";
import { VerdictLine } from "./verdict-line.tsx";

/** Each game keeps what was last in hand. */
function useChoice(kit: Kit) {
  const [choices, setChoices] = useState(new Map<Kit, Choice>());
  const choice = choices.get(kit) ?? {
    tool: kit.tools[0] as Tool,
    brush: kit.brushes[0],
    mirrors: [],
  };
  return [
    choice,
    (changes: Partial<Choice>) => setChoices(new Map(choices).set(kit, { ...choice, ...changes })),
  ] as const;
}

function useUndoKeys(desk: Desk) {
  useEffect(() => {
    addEventListener("keydown", (event) => {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event))
        return;
      event.preventDefault();
      desk.travel(key === "y" || event.shiftKey ? "redo" : "undo");
    });
  }, []);
}

/** The board, with everything that acts on the level that is on it. */
export function Workbench({ desk }: { desk: Desk }) {
  const { game } = desk.project;
  const { text } = desk.level;
  const kit = KITS[game];
  const picture = useMemo(() => kit.open(text), [kit, text]);
  const answer = useVerdict(game, text);
  const surface = useRef<Surface>(null);
  const [choice, choose] = useChoice(kit);
  const [touched, setTouched] = useState(0);
  const [cursor, setCursor] = useState<Point>();
  const chosen = picture.blocks?.[touched] ? touched : 0;
  useUndoKeys(desk);

  function onEdit(edited: Picture) {
    setTouched(edited.chosen ?? chosen);
    desk.edit({ text: kit.close(edited) });
  }

  function describeCell(cell: Point): string {
    const { layer } = choice.brush;
    const block = blockAt(picture, cell) + 1;
    const sign = picture.layers[layer]?.[indexOf(picture, cell)] ?? "";
    const what = block ? say("blockNumber", { n: block }) : nameOf(language, game, layer, sign);
    return say("cursor", { column: cell.x + 1, row: cell.y + 1, what });
  }

  function onKey({ key, ctrlKey, altKey, metaKey }: KeyboardEvent) {
    const tool = kit.tools[Number(key) - 1];
    if (tool && !(ctrlKey || altKey || metaKey)) choose({ tool });
  }

  // Until the new verdict is in, the old marks stay if they can still fit, so that nothing flickers.
  const verdict = answer?.text.length === text.length ? answer.verdict : undefined;
  const inHand = { game, choice, choose };
  return (
    <div class="workbench">
      <div class="toolbox">
        <Tools {...inHand} />
        <Palette {...inHand} />
      </div>
      <div class="easel" onKeyDownCapture={onKey}>
        <Board
          {...{ surface, kit, picture, choice, verdict, chosen, onEdit }}
          onCursor={setCursor}
        />
        <div class="under">
          <VerdictLine
            verdict={answer?.verdict}
            isStale={answer?.text !== text}
            hasBadText={desk.draft !== undefined}
          />
          <div class="keys">
            <Action name="undo" isDisabled={!desk.canUndo} onClick={() => desk.travel("undo")} />
            <Action name="redo" isDisabled={!desk.canRedo} onClick={() => desk.travel("redo")} />
            <Action name="zoomOut" onClick={() => surface.current?.zoomBy(1 / ZOOM_STEP)} />
            <Action name="zoomIn" onClick={() => surface.current?.zoomBy(ZOOM_STEP)} />
          </div>
        </div>
        <p class="unseen" aria-live="polite">
          {cursor && describeCell(cursor)}
        </p>
      </div>
      <div class="details stack">
        <LevelPanel {...{ desk, picture, chosen, onEdit }} />
        <TextPanel desk={desk} />
        {game === "maze" && <Generator onMade={(made) => desk.edit({ text: made })} />}
        <details>
          <summary>{words.help}</summary>
          <p id="board-keys">{words.helpKeys}</p>
          <p>{words.helpTools}</p>
          <p>{words.helpPointer}</p>
        </details>
      </div>
    </div>
  );
}
