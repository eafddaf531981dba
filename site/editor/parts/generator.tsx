import { useState } from "preact/hooks";
import { LARGEST_SIDE, SMALLEST_SIDE } from "../../../src/games/maze/generate.ts";
import { DIFFICULTIES, generateFrom } from "../../../src/levels/generate.ts";
import { words } from "../texts/here.ts";
import { NumberField } from "./controls.tsx";

const SURPRISES = 100_000;

export function Generator({ onMade }: { onMade(text: string): void }) {
  const [recipe, setRecipe] = useState({
    seed: "1",
    columns: 21,
    rows: 15,
    difficulty: DIFFICULTIES.normal,
  });
  const change = (changes: Partial<typeof recipe>) =>
    setRecipe((before) => ({ ...before, ...changes }));

  function generate(seed: string) {
    change({ seed });
    onMade(generateFrom(seed, recipe));
  }

  return (
    <details class="generator">
      <summary>{words.generator}</summary>
      <div class="fields">
        <label>
          {words.seed}
          <input
            value={recipe.seed}
            onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
          />
        </label>
        <label>
          {words.difficulty}
          <select
            value={recipe.difficulty}
            onChange={({ currentTarget }) => change({ difficulty: Number(currentTarget.value) })}
          >
            {(["easy", "normal", "hard"] as const).map((name) => (
              <option key={name} value={DIFFICULTIES[name]}>
                {words[name]}
              </option>
            ))}
          </select>
        </label>
        {(["columns", "rows"] as const).map((side) => (
          <NumberField
            key={side}
            label={words[side]}
            value={recipe[side]}
            range={[SMALLEST_SIDE, LARGEST_SIDE]}
            onChange={(value) => change({ [side]: value })}
          />
        ))}
        <button type="button" onClick={() => generate(recipe.seed)}>
          {words.generate}
        </button>
        <button type="button" onClick={() => generate(`${Math.floor(Math.random() * SURPRISES)}`)}>
          {words.surprise}
        </button>
      </div>
    </details>
  );
}
