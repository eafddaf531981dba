import { BLOCK_FIELDS, rangeOf } from "../../../src/levels/formats/escape.ts";
import { LIMITS } from "../../../src/levels/limits.ts";
import type { Desk } from "../desk.ts";
import { fit } from "../kits/escape.ts";
import { KITS } from "../kits/index.ts";
import type { Picture } from "../picture.ts";
import { say, words } from "../texts/here.ts";
import { NumberField } from "./controls.tsx";

interface Props {
  picture: Picture;
  /** The Escape block whose numbers show. */
  chosen: number;
  onEdit(picture: Picture): void;
}

function BlockFields({ picture, chosen, onEdit }: Props) {
  const { blocks = [] } = picture;
  const plan = blocks[chosen];
  if (!plan) return null;
  return (
    <div class="fields">
      <select
        class="whole"
        aria-label={words.blocks}
        value={chosen}
        onChange={({ currentTarget }) =>
          onEdit({ ...picture, chosen: currentTarget.selectedIndex })
        }
      >
        {[...blocks.keys()].map((index) => (
          <option key={index} value={index}>
            {say("blockNumber", { n: index + 1 })}
          </option>
        ))}
      </select>
      {BLOCK_FIELDS.map((field) => (
        <NumberField
          key={field}
          label={words[field]}
          value={plan[field]}
          range={rangeOf(field, plan)}
          onChange={(value) =>
            onEdit({ ...picture, blocks: blocks.with(chosen, fit({ ...plan, [field]: value })) })
          }
        />
      ))}
    </div>
  );
}

/** The level's name, author and size. */
export function LevelPanel({ desk, ...props }: Props & { desk: Desk }) {
  const { picture, onEdit } = props;
  const { resize, flip } = KITS[desk.project.game];
  return (
    <>
      <div class="fields">
        {(["name", "author"] as const).map((key) => (
          <label key={key}>
            {words[key]}
            <input
              value={desk.level[key] ?? ""}
              dir="auto"
              autocomplete="off"
              onInput={({ currentTarget }) => desk.edit({ [key]: currentTarget.value }, key)}
            />
          </label>
        ))}
        {resize &&
          (["columns", "rows"] as const).map((side) => (
            <NumberField
              key={side}
              label={words[side]}
              value={picture[side]}
              range={[1, LIMITS.side]}
              onChange={(value) => onEdit(resize(picture, { ...picture, [side]: value }))}
            />
          ))}
        <button type="button" onClick={() => onEdit(flip(picture, "x"))}>
          {words.flipX}
        </button>
        <button type="button" onClick={() => onEdit(flip(picture, "y"))}>
          {words.flipY}
        </button>
      </div>
      <BlockFields {...props} />
    </>
  );
}
