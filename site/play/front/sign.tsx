/** Five courses of bricks to a letter. A brick is two characters long. */
const LETTERS: Record<string, string> = {
  A: ".[][].|[]..[]|[][][]|[]..[]|[]..[]",
  C: ".[][].|[]..[]|[]....|[]..[]|.[][].",
  D: "[][]..|[]..[]|[]..[]|[]..[]|[][]..",
  E: "[][][]|[]....|[][]..|[]....|[][][]",
  K: "[]..[]|[].[].|[][]..|[].[].|[]..[]",
  O: ".[][].|[]..[]|[]..[]|[]..[]|.[][].",
  P: "[][][]|[]..[]|[][][]|[]....|[]....",
  R: "[][][]|[]..[]|[][]..|[].[].|[]..[]",
  T: "[][][]|..[]..|..[]..|..[]..|..[]..",
};

const HALF_BRICK = 7;
const COURSE = 10;
const LETTER_STEP = 51;
const LETTER_GAP = LETTER_STEP - 6 * HALF_BRICK;

const bricksOf = (letter: string) =>
  (LETTERS[letter] ?? "")
    .split("|")
    .flatMap((course, row) =>
      [...course.matchAll(/\[/g)].map(({ index }) => ({ x: index * HALF_BRICK, y: row * COURSE })),
    );

/** A word built of bricks, which the pointer can knock out. */
export const BrickWord = ({ word }: { word: string }) => (
  <svg viewBox={`0 0 ${word.length * LETTER_STEP - LETTER_GAP} ${5 * COURSE}`} aria-hidden="true">
    {[...word].map((letter, place) => (
      <g key={place} transform={`translate(${place * LETTER_STEP})`}>
        {bricksOf(letter).map((brick, index) => (
          <rect key={index} {...brick} width="13.4" height="8.4" rx="1.4" />
        ))}
      </g>
    ))}
  </svg>
);
