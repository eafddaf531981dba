import type { GameName } from "../../../src/games/list.ts";
import { language } from "../../shared/here.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { KITS } from "../kits/index.ts";
import type { Brush, Choice } from "../kits/kit.ts";
import { type Axis, pictureOf } from "../picture.ts";
import { nameOf } from "../texts/brushes.ts";
import { words } from "../texts/here.ts";
import { Action } from "./controls.tsx";

/** A palette with more brushes than this shows only their faces. */
const MOST_NAMED = 9;

interface Props {
  game: GameName;
  choice: Choice;
  choose(changes: Partial<Choice>): void;
}

export function Tools({ game, choice: { tool, mirrors }, choose }: Props) {
  const mirror = (name: "mirrorX" | "mirrorY", axis: Axis) => (
    <Action
      name={name}
      isPressed={mirrors.includes(axis)}
      onClick={() =>
        choose({
          mirrors: mirrors.includes(axis)
            ? mirrors.filter((each) => each !== axis)
            : [...mirrors, axis],
        })
      }
    />
  );
  return (
    <fieldset class="tools">
      <legend>
        {words.tools}
        <span class="muted"> · {words[tool]}</span>
      </legend>
      <div class="keys">
        {KITS[game].tools.map((each) => (
          <Action
            key={each}
            name={each}
            isPressed={each === tool}
            onClick={() => choose({ tool: each })}
          />
        ))}
        {mirror("mirrorX", "x")}
        {mirror("mirrorY", "y")}
      </div>
    </fieldset>
  );
}

export function Palette({ game, choice, choose }: Props) {
  const kit = KITS[game];
  const { layer } = choice.brush;
  const name = ({ sign }: Brush) => nameOf(language, game, layer, sign);
  const brushes = kit.brushes.filter((brush) => brush.layer === layer);
  const isCrowded = brushes.length > MOST_NAMED;
  const drawingTool = kit.tools[0] as Choice["tool"];
  const take = (brush: Brush) =>
    choose({
      brush,
      tool: choice.tool === "hand" || game === "escape" ? drawingTool : choice.tool,
    });

  return (
    <fieldset class="palette">
      <legend>
        {game === "escape" ? words.heading : words.palette}
        {isCrowded && <span class="muted"> · {name(choice.brush)}</span>}
      </legend>
      {game === "breakout" && (
        <div class="segments">
          {[words.bricks, words.bonuses].map((label, index) => (
            <button
              key={label}
              type="button"
              aria-pressed={index === layer}
              onClick={() => take(kit.brushes.find((brush) => brush.layer === index) as Brush)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <div class={`brushes ${isCrowded || game === "escape" ? "faces" : ""}`}>
        {brushes.map((brush) => (
          <label key={`${game}${layer}${brush.sign}`} title={name(brush)}>
            <input
              type="radio"
              name="brush"
              checked={brush === choice.brush}
              onChange={() => take(brush)}
            />
            <Thumbnail
              kit={kit}
              source={brush.sign}
              open={(sign) => kit.swatch?.(sign, layer) ?? pictureOf([sign])}
              width={34}
              height={34}
            />
            <span>{name(brush)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
