import { useMemo } from "preact/hooks";
import { judgeLevel } from "../../../src/levels/judge.ts";
import type { Level } from "../../../src/levels/level.ts";
import { LIMITS } from "../../../src/levels/limits.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import type { Desk } from "../desk.ts";
import { KITS } from "../kits/index.ts";
import { say, words } from "../texts/here.ts";
import { Action, NumberField } from "./controls.tsx";
import { Icon } from "./icon.tsx";

const PAGE = 24;
/** A larger level is judged only while it is on the board, where a worker does it. */
const QUICK_TO_JUDGE = 10_000;

function Card({ desk, index }: { desk: Desk; index: number }) {
  const { game, levels, draft } = desk.project;
  const { text, name, author } = levels[index] as Level;
  const fault = useMemo(
    () => text.length < QUICK_TO_JUDGE && judgeLevel(game, text, false).fault,
    [game, text],
  );
  return (
    <li>
      <button
        type="button"
        class="card"
        aria-current={index === desk.index}
        onClick={() => desk.show(desk.project, index)}
      >
        <Thumbnail kit={KITS[game]} source={text} width={120} height={90} />
        <bdi>{name ? `${index + 1}. ${name}` : say("levelNumber", { n: index + 1 })}</bdi>
        {author && <bdi class="muted">{author}</bdi>}
        {(fault || draft?.index === index) && (
          <small class="bad">
            <Icon name="bad" />
            {words.unplayable}
          </small>
        )}
      </button>
    </li>
  );
}

/** The pack's levels as thumbnails, a page at a time. */
export function PackStrip({ desk }: { desk: Desk }) {
  const { project, index, level } = desk;
  const { game, levels } = project;
  const count = levels.length;
  const first = index - (index % PAGE);
  const end = Math.min(count, first + PAGE);
  const isFull = count >= LIMITS.levels;

  const insert = (added: Level) => desk.arrange(levels.toSpliced(index + 1, 0, added), index + 1);
  const moveTo = (to: number) =>
    desk.arrange(levels.toSpliced(index, 1).toSpliced(to, 0, level), to);

  return (
    <section class="pack" aria-labelledby="pack-title">
      <div class="heading">
        <h2 id="pack-title">{words.pack}</h2>
        <div class="keys">
          <Action
            name="add"
            hasText
            isDisabled={isFull}
            onClick={() => insert({ text: KITS[game].starter })}
          />
          <Action name="duplicate" isDisabled={isFull} onClick={() => insert({ ...level })} />
          <Action name="earlier" isDisabled={!index} onClick={() => moveTo(index - 1)} />
          <Action name="later" isDisabled={index === count - 1} onClick={() => moveTo(index + 1)} />
          <Action
            name="remove"
            isDisabled={count === 1}
            onClick={() => desk.arrange(levels.toSpliced(index, 1))}
          />
        </div>
      </div>
      <ul class="cards">
        {Array.from({ length: end - first }, (_, step) => first + step).map((place) => (
          <Card key={place} desk={desk} index={place} />
        ))}
      </ul>
      {count > PAGE && (
        <div class="row pager">
          <Action
            name="earlierPage"
            isDisabled={!first}
            onClick={() => desk.show(project, first - PAGE)}
          />
          {say("range", { from: first + 1, to: end, count })}
          <Action
            name="laterPage"
            isDisabled={end === count}
            onClick={() => desk.show(project, end)}
          />
          <NumberField
            label={words.level}
            value={index + 1}
            range={[1, count]}
            onChange={(place) => desk.show(project, place - 1)}
          />
        </div>
      )}
    </section>
  );
}
