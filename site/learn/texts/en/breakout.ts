import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"breakout"> = {
  title: "A ball, a paddle and forty numbers",
  summary:
    "Build a wall from a list, set a ball ticking, and find out why the paddle is not a mirror.",
  sections: {
    shot: {
      heading: "Aim a shot",
      before: [
        "The dashed line is the future. The game’s own rules work it out afresh whenever you move something.",
      ],
      picture: "A Breakout field, with the ball’s path from the paddle up into the bricks.",
      task: "Drag the ring on the paddle a little to either side. Can you make the ball come back the way it came?",
      after: [
        "A few pixels change the whole shot, yet nothing here is left to chance. The game is a handful of numbers and a few rules for changing them. Let’s build it up, one rule at a time.",
      ],
    },
    grid: {
      heading: "Building the grid",
      before: [
        "The wall looks like rows and columns, but it is stored as one flat list of forty numbers. Each number says how many hits that brick can still take, and 0 means that it is gone.",
        "No brick remembers where it is. Its place follows from its index: divide by the eight columns, and the whole part is the row while the remainder is the column.",
      ],
      picture: "The wall being laid brick by brick, with the indexes of the bricks still to come.",
      task: "Step from index 15 to 16, and watch the column wrap round.",
      after: [
        "Cells are 46 by 20 pixels, and a brick is its cell less a gap of 4. So the column times 46, plus a margin of 29, is the brick’s x. As on any screen, y counts down from the top.",
      ],
    },
    loop: {
      heading: "The game loop and its tick",
      before: [
        "The ball does not glide. It hops, 8 pixels across and 8 up, and each hop is called a tick. A game loop is whatever keeps calling the tick at the right times.",
      ],
      picture: "A served ball, with a dot at each place where a tick left it.",
      task: "Step to tick 16, the first hit. Then change the speed: do the dots move?",
      after: [
        "They stay put, because speed only changes the wait between ticks: 100, 30 or 10 milliseconds. The state says when its next tick is `due`, counted in 300ths of a second. The loop is told what time it is, and runs every tick that has come due. Between ticks, the screen draws the ball part of the way along, so it looks smooth.",
      ],
    },
    pointer: {
      heading: "From pointer to paddle",
      before: [
        "The browser reports the pointer in page pixels. These are first converted to the field’s own 426 by 310, so the rules never need to know how large the game is shown. Two small steps remain.",
      ],
      picture: "The paddle under a pointer, and a dashed outline where the pointer asks it to be.",
      task: "Drag the pointer into a wall.",
      after: [
        "First, subtract half the paddle’s width, so that its middle lies under the pointer. Then `clamp` the result, which means holding it between a lowest and a highest value. Here those are 16 and 370.",
      ],
    },
    mirror: {
      heading: "Mirroring at a wall",
      before: [
        "A hop rarely ends exactly at a wall. If the ball is 5 pixels away and hops 15, it would land 10 pixels inside. Parking it against the wall would throw those 10 pixels away, and the ball would seem to stumble.",
      ],
      picture:
        "A close-up of one tick: the ball’s path folds at the left wall, and a dashed ball shows where it would have gone.",
      task: "Scrub through the tick, then drag the ball. Compare it with its dashed twin.",
      after: [
        "The ball ends up as far outside the wall as it would have been inside: a mirror image. `fly` gets there by moving the ball to the first thing that it touches, turning it round, and spending what is left of the tick in the new direction. A corner is simply the same thing twice.",
      ],
    },
    zones: {
      heading: "The paddle’s zones",
      before: [
        "If the paddle were one more mirror, the ball would keep its angle for ever and you could not aim. So the paddle cheats. It measures how far from its centre the ball lands, and looks up a new sideways speed.",
      ],
      picture:
        "A close-up of the paddle, with each zone’s sideways speed written under it: 15, 11, 4, 8, 2, 8, 4, 11, 15.",
      task: "Slide the ball along the paddle. Find the zones where it matters which side the ball came from.",
      after: [
        "The middle sends the ball almost straight up, and the tips send it off low and fast. Only the zones marked 8 keep the ball’s direction; all the others push it toward their own side. The vertical speed is always 8, so the ball can never get stuck going sideways.",
      ],
    },
    lookup: {
      heading: "Finding a brick by arithmetic",
      before: [
        "Which brick did the ball hit? We could ask all forty on every tick. But we went from an index to a position by multiplying, so we can go back by dividing.",
      ],
      picture: "A box over the wall. Only the bricks whose cells it touches are lit.",
      task: "Drag the box around. While it is small, can you light more than four bricks?",
      after: [
        "The box stands for everything that the ball passes in one tick. Dividing its four edges by the cell size gives a first and last column and a first and last row, and only those cells are tested. A wall of forty thousand bricks would cost no more than this one.",
      ],
    },
    round: {
      heading: "Balls, time and the end",
      before: [
        "What is left is bookkeeping. A ball that drops past the dashed line is lost, and the next one waits to be served. With no balls left, the round is lost. With no bricks `standing`, after 120 hits, it is won.",
      ],
      picture: "A whole round of Breakout, with a dashed line under the paddle.",
      task: "Play the sleepyhead’s round, and keep an eye on the clock. Then let the bot show how it is done.",
      after: [
        "The clock never looks at the real time. It adds up the ticks in which a ball was flying, so a pause or a slow computer cannot spoil your result. And when nothing moves, `due` becomes `null`: the game sleeps until you do something.",
      ],
    },
  },
};
