import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BONUS_SIGNS, BRICK_SIGNS } from "../../src/levels/formats/bricks.ts";
import {
  checkPack,
  decodeText,
  generateMaze,
  LEVEL_LIMITS,
  LevelError,
  readLevel,
  readPack,
  writePack,
} from "../../src/levels/index.ts";
import { readPlain } from "../../src/levels/plain.ts";
import { writeAttribute } from "../../src/levels/write.ts";
import { brickLevel, MAZE, MICROMOUSE } from "../support/levels.ts";

const textsOf = (text, game?) => readPack(text, { game }).levels.map((level) => level.text);

describe("digits as people have them", () => {
  test.each([
    "3033|3113|3303",
    "3033\n3113\n3303\n",
    "\ufeff3033\r\n3113\r3303\r\n\r\n",
    "3033\r\r\n3113\r\r\n3303",
    "  3033 |\n  3113 |\n  3303 |\n",
    "|3033|\n|3113|\n|3303|",
    "3 0 3 3\n3 1 1 3\n3 3 0 3",
    "3\t0\t3\t3\n3\t1\t1\t3\n3\t3\t0\t3",
    "3,0,3,3\n3,1,1,3\n3,3,0,3",
    "3033 3113 3303",
    "3;0;3;3\n3;1;1;3\n3;3;0;3\n;;;",
    '"3","0","3","3"\n"3","1","1","3"\n"3","3","0","3"',
    "```text\n3033\n3113\n3303\n```",
    "var map = new Array(new Array(3,0,3,3), new Array(3,1,1,3), new Array(3,3,0,3));",
    "3033, 3113, 3303",
    "3033\n\n3113\n\n3303",
    "3033\n// the middle\n3113 /* row 2 */\n3303",
    "[[3,0,3,3],[3,1,1,3],[3,3,0,3]]",
    "[3,0,3,3],\n[3,1,1,3],\n[3,3,0,3],",
    JSON.stringify(
      [
        [3, 0, 3, 3],
        [3, 1, 1, 3],
        [3, 3, 0, 3],
      ],
      null,
      2,
    ),
    '[["3","0","3","3"],["3","1","1","3"],["3","3","0","3"]]',
    "var map1 = [\n [3, 0, 3, 3], // top, it's [0]\n\n [3, 1, 1, 3],\n [3, 3, 0, 3],\n];",
    "const map: number[][] = [[3,0,3,3],[3,1,1,3],[3,3,0,3]] as const;",
    "map = [\n 3,0,3,3,\n 3,1,1,3,\n 3,3,0,3\n]",
    "map[0] = [3,0,3,3];\nmap[1] = [3,1,1,3];\nmap[2] = [3,3,0,3];",
    "['3033', '3113', '3303']",
    'new Array("3033|", "3113|", "3303|")',
    'level[3] = "3033|3113|" +\n  "3303|";',
    '"3033\\n3113\\n3303"',
    "`\n3033\n3113\n3303`",
  ])("%j", (text) => {
    expect(readPack(text)).toMatchObject({ format: "maze", levels: [{ text: MAZE }] });
  });

  const OTHER = "3303|3113|3033|";
  test.each([
    "3033\n3113\n3303\n\n3303\n3113\n3033",
    `${MAZE}\n${OTHER}`,
    `["${MAZE}", "${OTHER}"]`,
    `mazes[0] = "${MAZE}";\nmazes[1] = "${OTHER}";`,
    '[["3033","3113","3303"], ["3303","3113","3033"]]',
    "[[[3,0,3,3],[3,1,1,3],[3,3,0,3]], [[3,3,0,3],[3,1,1,3],[3,0,3,3]]]",
    `Name: a\n${MAZE}\nname: b\nAUTHOR: c\n${OTHER}`,
  ])("a pack: %j", (text) => expect(textsOf(text)).toEqual([MAZE, OTHER]));

  test("a maze that is wrapped over two lines is one maze", () => {
    expect(textsOf("3033|3113|\n3313|3303|")).toEqual(["3033|3113|3313|3303|"]);
  });
});

test.each([
  ["010|111|", undefined, "blocks"],
  ["Name: 3 blocks\n010|", undefined, "blocks"],
  ["0,1,0,1,1,0", undefined, "blocks"],
  ["0110,1111,0110,1001", undefined, "blocks"],
  ["010|", "maze", "maze"],
  ["Game: Maze\n010|", undefined, "maze"],
  ["270,60,60,50,-10,12", undefined, "escape"],
  ["[[100,100,40,40,5,5]]", undefined, "escape"],
  ["..>.\n.#..", undefined, "snake"],
  ["..............|..............|v#............", undefined, "snake"],
  ["..ddee..v#....", undefined, "breakout"],
  [brickLevel(), undefined, "lbreakout"],
  [MICROMOUSE, undefined, "micromouse"],
])("the format of text %# is recognised", (text, game, format) =>
  expect(readPack(text, { game }).format).toBe(format),
);

test.each([
  ["1,,1\n1,1,", "Line 1, column 3: A cell in row 1 is left blank."],
  ["3033\n311\n3303", "Line 2, column 4: Row 2 has 3 cells, but needs 4."],
  ["3033\n3", "Row 2 has 1 cell, but needs 4."],
  ["aaaa\nbbbb", "Line 1, column 5: Row 1 has 4 cells, but needs 14."],
  ["....\n.dd.", "Row 1 has 4 cells, but needs 14."],
  ["#####\n..>.x", 'Unknown character "x" in row 2. Use . #'],
  ["# . x .\n. . > .", 'Unknown character "x" in row 1.'],
  ["#######\n#     #", 'Row 2 has 2 cells, but needs 7. Spaces do not count: write "."'],
  ["#     #\n#..>..#", "Row 2 has 7 cells, but needs 2. Spaces do not count"],
  ["3 0 3\n3 1", /needs 3\.$/],
  [`My maze\n${MAZE}`, 'put "Name:" before it'],
  ["3033|31133|3303", "Line 1, column 10: Row 2 has 5 cells, but needs 4."],
  ["3033\r\n3 1 x 3\r\n3303", 'Line 2, column 5: Unknown character "x" in row 2. Use 0 1 3 4 5.'],
  ["3033\n31😀3", 'Line 2, column 3: Unknown character "😀"'],
  ["3033\n31\u200b13", 'Unknown character "U+200b"'],
  [
    "3333\n3113\n3303",
    "Line 3, column 3: A maze level needs exactly two flags (0), but this has 1.",
  ],
  [`${MAZE}\n3033|3213|3303|`, 'Level 2, line 2, column 7: Unknown character "2"'],
  ["[[3,0,3],\n [3,1,3],\n [3,0,3]", "Line 1, column 1: A bracket or quote is not closed."],
  ['"3033|3113', "Line 1, column 1: A bracket or quote is not closed."],
  ['"3033" 3113', 'Line 1, column 8: "3" lies outside any row.'],
  [`Name: lost\nName: kept\n${MAZE}`, "Line 1, column 1: No rows follow this heading."],
  [`${MAZE}\nName: lost`, "Line 2, column 1: No rows follow this heading."],
  ["Game: chess\n01", 'Unknown game "chess"'],
  [" \n", "There is no level in this text."],
  ["<!doctype html>", 'Line 1, column 1: No level format begins with "<".'],
  ["3\u00000\u0000", "not a text file"],
  ["....\n.##.", "exactly one start (^ > v <), but this has 0."],
  [".#>.", "Line 1, column 3: The snake needs two floor cells behind its head."],
  ["..>.A", "Line 1, column 5: Portal A needs exactly two cells, but has 1."],
  ["10,10,40,40,5", "Line 1, column 14: A block is six whole numbers"],
  ["10,10,40,40,5,1.5", "Line 1, column 15: A block is six whole numbers"],
  ["420,10,40,40,5,5", "Line 1, column 1: A block's x must be from 0 to 410, but is 420."],
  [
    brickLevel() + brickLevel({ bricks: ["ddd"] }),
    "Level 2, line 46, column 4: Row 1 has 3 cells, but needs 14.",
  ],
  [
    brickLevel({ bonuses: ["..Q..........."] }),
    'Level 1, line 24, column 3: Unknown character "Q"',
  ],
  [brickLevel().replace("Bonus:", "Extra:"), 'line 23, column 1: Expected "Bonus:".'],
  [
    `${brickLevel()}Level:\nAna\n`,
    "Level 2, line 44, column 1: The text ends in the middle of a level.",
  ],
  [MICROMOUSE.replace("G", "X"), 'Line 2, column 11: Unknown character "X"'],
  [
    MICROMOUSE.replace("G |", "G  |"),
    "Line 2, column 14: This line has 14 characters, but needs 13.",
  ],
  [MICROMOUSE.replace("|     ", "|  S  "), "Line 2, column 4: Unknown"],
  [MICROMOUSE.replace("|     ", "| S   "), "Line 4, column 2: A maze has only one start"],
  [MICROMOUSE.replace("o---o---", "o---o   "), "Line 1, column 6: The outer wall has a gap."],
  [`${MICROMOUSE}\n${MICROMOUSE}`, "Line 7, column 1: The maze ends before this line"],
])("text %# is refused with its place and cause", (text, message) => {
  expect(() => readPack(text)).toThrow(message);
});

describe("titles", () => {
  const LEVELS = [
    MAZE,
    "010\n111",
    "#####\n#..>.",
    "#dd...........",
    "10,10,40,40,5,5",
    MICROMOUSE,
  ];

  test.each(["# ", "## ", "Title: "])("%j names a level of any game", (mark) => {
    for (const text of LEVELS) {
      const [level] = readPack(text).levels;
      for (const gap of ["\n", "\n\n"])
        expect(readPack(`${mark}Ana's 3rd${gap}${text}`).levels).toEqual([
          { ...level, name: "Ana's 3rd" },
        ]);
    }
  });

  test("part a pack, and give way to a name", () => {
    const { levels } = readPack("# One\n# A note\n010\n\n# Other\nName: b\n111");
    expect(levels).toEqual([
      { name: "One", text: "010|" },
      { name: "b", text: "111|" },
    ]);
  });

  test.each(["# . . > .", "# AA ..>\n# .. ...", "# dd ee .........\n.............."])(
    "%j has none",
    (text) => {
      const [level] = readPack(text).levels;
      expect(level).toEqual({ text: expect.stringMatching(/^#/) });
    },
  );
});

describe("LBreakout sets", () => {
  test("give names, authors and both grids, with long rows cut", () => {
    const bricks = ["#d d.........Ed"];
    const { levels, warnings } = readPack(
      `Version: 2.0\n${brickLevel({ bricks, bonuses: [".l............"] })}\n\n`,
    );
    const rows = levels[0].text.split("|");
    expect(levels).toMatchObject([{ name: "First", author: "Ana" }]);
    expect([rows.length, rows[0], rows[18]]).toEqual([37, "#d.d.........E", ".l............"]);
    expect(warnings).toEqual([{ code: "cutRow", place: { level: 1, line: 6, column: 15 } }]);
  });

  test("may be indented, as in an attribute", () => {
    expect(readPack(brickLevel().replace(/^/gm, "    ")).levels).toEqual(
      readPack(brickLevel()).levels,
    );
  });

  test("load with a name in another encoding, and say on which line", () => {
    const pack = readPack(decodeText(Buffer.from(brickLevel({ name: "Café" }), "latin1")));
    expect(pack.levels[0].name).toBe("Caf\ufffd");
    expect(checkPack(pack).warnings).toEqual([expect.stringContaining("line 3, column 4")]);
  });
});

test("a byte-order mark is honoured", () => {
  const text = `\ufeffName: Zoë 😀\n${MAZE}`;
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
  ]) {
    expect(readPack(decodeText(bytes)).levels).toEqual([{ name: "Zoë 😀", text: MAZE }]);
  }
});

describe("micromouse mazes", () => {
  test("become digits, and are written back", () => {
    const pack = readPack(`${MICROMOUSE}\nA note.`);
    expect(pack.levels[0].text).toBe("3333333|3111303|3131313|3031113|3333333|");
    expect(checkPack(pack).levels[0].shortestPath).toBe(5);
    expect(writePack(pack, "micromouse")).toBe(MICROMOUSE);
    expect(() => writePack(readPack(MAZE), "micromouse")).toThrow("thin walls");
  });

  test("without marks run from the south-west corner to the middle four cells", () => {
    const [edge, cells, posts] = ["o---o---o---o---o", "|               |", "o   o   o   o   o"];
    const pack = readPack([edge, cells, posts, cells, posts, cells, posts, cells, edge].join("\n"));
    expect(pack.levels[0].text.split("|").slice(3, 8)).toEqual([
      "311000113",
      "313000313",
      "311000113",
      "313131313",
      "301111113",
    ]);
    expect(checkPack(pack).levels[0].shortestPath).toBe(2);
  });

  test("keep the nearer of two goals that a wall parts", () => {
    const pack = readPack(MICROMOUSE.replace("|       | G", "|     G | G"));
    expect(checkPack(pack).levels[0]).toMatchObject({ playable: true, shortestPath: 2 });
  });
});

describe("readLevel", () => {
  test("returns what the rules take", () => {
    expect(readLevel("3033\n3143\n3303", "maze", "doors")).toBe("3033|3143|3303|");
    expect(readLevel("d.............", "breakout", "campaign")).toHaveLength(18 * 15);
  });

  test.each([
    ["3033|3143|3303", "maze", "classic", "needs the mode doors"],
    ["..>.", "snake", "classic", "needs the mode arcade"],
    [`${MAZE}\n${MAZE}`, "maze", undefined, "a pack of 2"],
    ["000", "blocks", undefined, "no brick to break"],
    [MICROMOUSE, "blocks", undefined, "for maze, not for blocks"],
    [MAZE, "constructor", undefined, "Unknown game"],
  ])("refuses %j for %s %s", (text, game, mode, message) => {
    expect(() => readLevel(text, game, mode)).toThrow(message);
  });
});

describe("limits", () => {
  const { side, levels, bytes } = LEVEL_LIMITS;
  const map = (columns, rows) => `${"1".repeat(columns)}\n`.repeat(rows);

  test("the largest level and the largest pack are read", () => {
    expect(textsOf(map(side, side))[0]).toHaveLength(side * (side + 1));
    expect(textsOf(`${MAZE}\n`.repeat(levels))).toHaveLength(levels);
    expect(textsOf(brickLevel().repeat(2000))).toHaveLength(2000);
  });

  test.each([
    ["columns", () => map(side + 1, 2), "at most 512 rows"],
    ["rows", () => map(2, side + 1), "at most 512 rows"],
    ["levels", () => `${MAZE}\n`.repeat(levels + 1), "at most 5000 levels"],
    ["sets", () => brickLevel().repeat(levels + 1), "at most 5000 levels"],
    ["bytes", () => "1".repeat(bytes + 1), "at most 16 MB"],
    ["blocks", () => "10,10,40,40,5,-5|".repeat(25), "at most 24 blocks"],
  ])("too many %s", (_, make, message) => expect(() => readPack(make())).toThrow(message));

  // A pattern that backtracks would take hours over any of these.
  test.each([
    " ",
    "\n",
    "\r",
    "[",
    "|",
    "| ",
    '"',
    "/*",
    "1 ",
    "a",
    "a[",
    ",",
    "o---",
    "\n ",
    "(",
    "(1,",
    "#",
    "# ab\n",
  ])("a flood of %j ends", (piece) => {
    const flood = piece.repeat(300_000);
    for (const text of [`${flood}x`, `3${flood}x`, `[3]${flood}x`])
      expect(() => readPack(text)).toThrow(LevelError);
  });
});

describe("properties", () => {
  const rowsFrom = (signs, columns, rows) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...signs), minLength: columns, maxLength: columns }),
      {
        minLength: rows,
        maxLength: rows,
      },
    );
  const side = fc.integer({ min: 1, max: 15 });
  const anyGrid = (signs) =>
    fc.tuple(side, side).chain(([columns, rows]) => rowsFrom(signs, columns, rows));
  const between = (min, max) => fc.integer({ min, max });
  const block = fc.tuple(
    between(0, 250),
    between(0, 250),
    between(5, 200),
    between(5, 200),
    between(-40, 40),
    between(-40, 40),
  );
  const ROWS = {
    maze: anyGrid("01345"),
    blocks: anyGrid("01"),
    snake: anyGrid(".#^>v<ABC"),
    escape: fc.array(block.map(String), { minLength: 1 }),
    breakout: fc.oneof(
      rowsFrom(BRICK_SIGNS, 14, 18),
      fc
        .tuple(rowsFrom(BRICK_SIGNS, 14, 18), rowsFrom(BONUS_SIGNS, 14, 18))
        .map((both) => both.flat()),
    ),
  };
  const label = fc
    .oneof(
      fc.string({ unit: "grapheme" }),
      fc.string(),
      fc.constantFrom("Level:", "Name: x", "// 3", '"<b>" 😀', "/*"),
    )
    .map((text) => text.trim())
    .filter(Boolean);

  test.each(Object.keys(ROWS))("writing then reading a %s pack gives it back", (game) => {
    const text = ROWS[game].map((rows) => `${rows.join("|")}|`);
    const level = fc.record({ text, name: label, author: label }, { requiredKeys: ["text"] });
    fc.assert(
      fc.property(fc.array(level, { minLength: 1, maxLength: 4 }), (levels) => {
        const pack = { game, levels };
        for (const style of ["text", "line"]) {
          const read = readPack(writePack(pack, style), { unfinished: true });
          expect({ game: read.game, levels: read.levels }).toEqual(pack);
        }
        expect(readPack(writeAttribute(pack), { game, unfinished: true }).levels).toEqual(levels);
      }),
    );
  });

  test("a generated maze survives the micromouse format", () => {
    const odd = between(2, 12).map((half) => half * 2 + 1);
    fc.assert(
      fc.property(fc.nat(), odd, odd, (seed, columns, rows) => {
        const levels = [{ text: generateMaze({ seed, columns, rows, difficulty: 0.5 }) }];
        expect(readPack(writePack({ game: "maze", levels }, "micromouse")).levels).toEqual(levels);
      }),
    );
  });

  test("the short cut for plain levels agrees with the reader", () => {
    let taken = 0;
    const rows = fc
      .tuple(between(1, 4), between(1, 4))
      .chain(([across, down]) => rowsFrom("01113", across, down));
    const joint = fc.constantFrom("|", "\n", "\r\n  ", "\n\n", "|\n", " ");
    fc.assert(
      fc.property(rows, joint, fc.constantFrom("maze", "blocks"), (rows, joint, game) => {
        const plain = readPlain(rows.join(joint), game);
        if (!plain) return;
        taken++;
        expect(checkPack(readPack(rows.join(joint), { game })).levels).toMatchObject([
          { playable: true },
        ]);
        expect(plain).toBe(readLevel(rows.join(joint), game));
      }),
      { numRuns: 1000 },
    );
    expect(taken).toBeGreaterThan(50);
  });

  test("a damaged file is read, or refused by name", () => {
    const sample = fc.constantFrom(
      MAZE,
      MICROMOUSE,
      brickLevel(),
      "Name: a\n..>.A\n#..A.",
      '[["1","0"]]',
      "10,10,40,40,5,5",
    );
    const patch = fc.string({ unit: fc.constantFrom(...'013|\n "[],-oSG#.:/*'), maxLength: 3 });
    fc.assert(
      fc.property(sample, fc.nat(), fc.nat(20), patch, (text, at, length, patch) => {
        const start = at % text.length;
        try {
          checkPack(readPack(text.slice(0, start) + patch + text.slice(start + length)));
        } catch (error) {
          expect(error).toBeInstanceOf(LevelError);
          expect(error.message).not.toMatch(/undefined|NaN/);
        }
      }),
      { numRuns: 3000 },
    );
  });
});
