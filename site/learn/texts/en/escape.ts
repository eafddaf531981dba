import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"escape"> = {
  title: "Nowhere to hide",
  summary:
    "Four blocks, one table of speeds, and a collision test that even the fastest hand cannot slip through.",
  sections: {
    hide: {
      heading: "Find a hiding place",
      before: [
        "The four blocks are not chasing you. They take the same paths in every round, so we can work out how long a square would last if it stood perfectly still.",
      ],
      picture: "The Escape field, with the square, four blocks and their recent paths.",
      task: "Drag the square around. What is the longest time you can find?",
      after: [
        "All of that bustle comes from four lines. Each gives a block’s place, its size, and how far it goes across and down in one move.",
      ],
    },
    bounce: {
      heading: "Bouncing by changing a sign",
      before: [
        "Before each move, a block looks at where it is. At or past the left or right edge, `dx` changes its sign. At or past the top or bottom, `dy` does.",
      ],
      picture:
        "One block, with a dot for each move that it has made and an arrow for its direction.",
      task: "Step through a bounce. Then set dy to 0, or make both speeds the same.",
      after: [
        "Unlike Breakout’s ball, a block is not mirrored. It may overshoot the edge, and the next move brings it back by the same amount. Within a move it glides evenly, and the place where it is drawn is the place where it can hit you.",
      ],
    },
    pace: {
      heading: "The pace table",
      before: [
        "The game gets faster, yet a block’s step never changes. What shrinks is the time that a move takes: 80 milliseconds for the first hundred moves, then 60, 40, 30, 20 and finally 10.",
      ],
      picture: "A staircase chart of speed over time. It rises at 8, 14, 18, 21 and 23 seconds.",
      task: "Scrub past move 100, and then past move 500. How long does each stair last?",
      after: [
        "Each hundred moves is over sooner than the last, so the stairs get both higher and shorter. After 23 seconds the blocks go eight times as fast as at the start. Keeping this in a table means that you can retune the whole game without touching its logic.",
      ],
    },
    overlap: {
      heading: "Overlap, one axis at a time",
      before: [
        "Do two rectangles overlap? That sounds like a question with many cases. It gets easy if you look at their shadows, one pair on the top edge and one on the left.",
      ],
      picture: "A square and a block, each casting a shadow on the top edge and on the left edge.",
      task: "Make the shadows overlap on one edge only, and then on both.",
      after: [
        "Two shadows share the stretch from the later start to the earlier end. If that length is negative, there is a gap. The rectangles overlap only when both lengths are above zero, so merely touching is safe.",
      ],
    },
    border: {
      heading: "The border",
      before: [
        "You could dodge everything by leaving the field, so the 50-pixel border is deadly too. Blocks may run over it, but you may not. As the square is 40 wide, its centre has to stay between 70 and 380.",
      ],
      picture:
        "The square stopped at the border on its way to the pointer. A thin line shows where its centre may go.",
      task: "Drag the pointer out over the border, and round a corner. Where does the square stop?",
      after: [
        "The rule does not ask whether the square is outside. It asks what part of this step the square can take before it gets there: the distance to the border, divided by the step. Anything less than 1 is a crash, and also says exactly where to draw it.",
      ],
    },
    flick: {
      heading: "Why a fast pointer needs a swept test",
      before: [
        "A pointer does not move smoothly. The browser reports a place, and then another, and after a quick flick they can be hundreds of pixels apart. If we tested only those places, you could jump straight through a block.",
      ],
      picture:
        "Two pointer positions on either side of a block, and the square stopped where it first touches the block.",
      task: "Both ends are clear of the block. Drag them until the way between them is clear too.",
      after: [
        "`sweep` is the shadow test with time added. On each axis it works out when the shadows start and stop overlapping; if the two spans share a moment, that is a hit. Blocks move as well, so their motion is subtracted from the square’s first. Seen from a block, only the square moves.",
      ],
    },
  },
};
