/** Five rows of bricks to a letter. */
const LETTERS: Record<string, string> = {
  A: ".##.|#..#|####|#..#|#..#",
  C: ".###|#...|#...|#...|.###",
  D: "###.|#..#|#..#|#..#|###.",
  E: "####|#...|###.|#...|####",
  K: "#..#|#.#.|##..|#.#.|#..#",
  O: ".##.|#..#|#..#|#..#|.##.",
  P: "###.|#..#|###.|#...|#...",
  R: "###.|#..#|###.|#.#.|#..#",
  T: "#####|..#..|..#..|..#..|..#..",
};

const BRICK = 10;

/** A word built of bricks, which the pointer can knock out. */
export function BrickWord({ word }: { word: string }) {
  const rows = [0, 1, 2, 3, 4].map((row) =>
    [...word].map((letter) => LETTERS[letter]?.split("|")[row]).join("."),
  );
  const columns = rows[0]?.length ?? 0;
  return (
    <svg viewBox={`0 0 ${columns * BRICK} ${rows.length * BRICK}`} aria-hidden="true">
      {rows.map((cells, row) => (
        <g key={cells + row}>
          {[...cells].map(
            (cell, column) =>
              cell === "#" && (
                <rect
                  key={column}
                  x={column * BRICK}
                  y={row * BRICK}
                  width={BRICK - 0.8}
                  height={BRICK - 1.8}
                  rx="1.6"
                />
              ),
          )}
        </g>
      ))}
    </svg>
  );
}
