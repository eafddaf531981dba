import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"blocks"> = {
  title: "One ball, or sixty",
  summary:
    "Fit any map to the field, steer with nothing but signs, and catch a classic collision bug in the act.",
  sections: {
    crowd: {
      heading: "Many balls",
      before: [
        "The block breaker serves one ball. But its rules keep that ball in a list, and a list does not mind being longer.",
      ],
      picture: "A crowd of balls flying up into a diamond of blocks.",
      task: "Press play. Then add more balls, and drag the paddle to save some.",
      after: [
        "Each tick goes through the list, moves every ball, and keeps those for which `moveBall` returns true. The game is lost when the list runs empty, not when a ball falls. Balls ignore each other, so there is nothing more to write. This is the same engine that runs Breakout, with different numbers.",
      ],
    },
    map: {
      heading: "A map of 0 and 1",
      before: [
        "A level is a short text: 1 for a block, 0 for a gap, and a bar to end each row. It says nothing about pixels.",
      ],
      picture:
        "The top of the field, with a block for each 1 in the map and an empty outline for each 0.",
      task: "Tap cells to change them, and add columns and rows. When do the blocks start to get thinner?",
      after: [
        "The sizes are worked out from the map. The field’s 700 pixels are shared among the columns. A row is 20 pixels high, unless the rows would then need more than 300 in all; from 16 rows on, they share those 300. So every map fits, and leaves you room to play.",
      ],
    },
    signs: {
      heading: "Direction as signs",
      before: [
        "This ball has no angle. It moves 5 pixels across and 5 up or down on every tick, so its whole direction is two signs: `dx` is 5 or −5, and so is `dy`.",
      ],
      picture: "A ball’s path through the field, with one arrow for each part of its speed.",
      task: "Scrub through a bounce, and watch the two arrows. How many of them flip?",
      after: [
        "At a wall, only one. Meeting something from the side flips `dx`, and meeting it from above or below flips `dy`. There is no trigonometry anywhere. All that `bounce` has to decide is which kind of face the ball has met.",
      ],
    },
    ride: {
      heading: "The ball riding the paddle",
      before: [
        "Before the serve, the ball sits on the paddle and goes wherever it goes. You might expect a flag called `isStuck`, and code to keep the two in step. There is neither.",
      ],
      picture: "The paddle travelling toward the pointer, with the ball on top until it is served.",
      task: "Step past the serve, and watch the length of the list of balls.",
      after: [
        "Until the serve there is no ball at all. The list is empty, and the screen just draws the ball that `serve` would make from the paddle as it stands. Serving puts that ball in the list. The paddle here travels 5 pixels a tick toward the pointer, so a mouse has no edge over the keys.",
      ],
    },
    tenths: {
      heading: "The outer tenths",
      before: [
        "With nothing but signs, you need some way to steer. Here it is: a ball that lands on the outer tenth at either end leaves toward that end.",
      ],
      picture:
        "A close-up of the paddle, divided into tenths, with the two outer ones marked by arrows.",
      task: "Slide the ball to the left tip. Then let it come from the right, and try both tips.",
      after: [
        "Everywhere else the ball keeps its way. Notice `Math.abs`: the rule sets the sign, and does not flip it, so a ball that was already heading outward carries on. The tops and bottoms of blocks follow the same rule.",
      ],
    },
    seam: {
      heading: "Two blocks at once",
      before: [
        "The obvious way to test for a hit is to move the ball, then look at every block, and flip `dy` for each one that it overlaps. It works, until the ball lands on the seam between two blocks.",
      ],
      picture:
        "A close-up of a ball that meets the seam between two blocks. Broken blocks are dashed outlines.",
      task: "Step through ticks 4, 5 and 6 with the naive test. Then switch to the swept one.",
      after: [
        "Two overlaps mean two flips, and two flips are no flip. The ball ploughs on into the wall. The trouble is that the test asks too late, when the ball is already inside.",
        "A swept test asks beforehand: if the ball keeps going, when will it first touch this block? The earliest answer wins, the ball moves exactly that far, and it bounces once. In a tie, the block that it overlaps more takes the hit. Below are both tests; the naive one exists only for this figure.",
      ],
    },
  },
};
