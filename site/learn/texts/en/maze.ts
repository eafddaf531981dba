import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"maze"> = {
  title: "From flag to flag",
  summary:
    "Write a maze in digits, follow a line through it, then teach the computer to solve mazes and to dig new ones.",
  sections: {
    route: {
      heading: "Thread the maze",
      before: [
        "To the rules, your steady hand is only a list of points with straight lines between them. Four points are enough for this maze.",
      ],
      picture: "A small maze, with a route of three straight lines from one flag to the other.",
      task: "Drag the two bends until the route gets through without touching a wall.",
      after: [
        "Every cell that the route enters is asked one question: what are you? A wall ends the run, a path gets a dot, and the far flag wins. Nothing is counted, so no amount of wiggling can stand in for getting there.",
      ],
    },
    digits: {
      heading: "A level as digits",
      before: [
        "A maze is rows of digits: 3 is wall, 1 is path and 0 is a flag. You can type one in any text field, or send it in a message.",
      ],
      picture: "A grid of six by four cells, each with its digit.",
      task: "Tap a cell to go from wall to path to flag. Put a new flag beside an old one, and then on its own.",
      after: [
        "Flag cells that share a side count as one large flag. To find them, start from one and keep adding neighbours that are flags too. This is called a flood fill, and we will meet it again in a moment. Neither flag is the start: you may run either way.",
      ],
    },
    walk: {
      heading: "A path against walls",
      before: [
        "A fast pointer can cross several cells between two events. Testing only where it lands would let it jump walls. Testing every few pixels along the line could still miss the tip of a corner.",
      ],
      picture:
        "A line across a grid. The cells that it passes are numbered in order, up to the first wall.",
      task: "Step along the line. Then try to squeeze it between the two walls that meet at a corner.",
      after: [
        "`walk` goes from cell to cell instead. It asks which comes first, the next column’s edge or the next row’s, and steps over that one. So it visits exactly the cells that the line passes, in order. When both edges come at once, the line is going through a corner, and the cells on both sides count.",
      ],
    },
    tries: {
      heading: "Tries, and another maze",
      before: [
        "Each attempt is a run of its own, and starts from a fresh state. When one ends, `carry` says what the next inherits: which maze to play, and how many failures there have been.",
      ],
      picture: "On the left, how the last attempt ended. On the right, the maze for the next one.",
      task: "Hit a wall for the third time. Then see what brushing past the flag costs.",
      after: [
        "Every third failure moves on to the next maze in the list, so nobody is stuck on one that they hate. A failure counts only after the pointer has entered the path. Someone whose mouse just crosses a flag on its way elsewhere loses nothing.",
      ],
    },
    solve: {
      heading: "Solving a maze",
      before: [
        "Can a maze be won at all? Pour water on one flag. It reaches all the cells that are one step away, then all that are two steps away, and so on.",
      ],
      picture: "A maze in which the cells reached so far show their distance from the first flag.",
      task: "Play the flood to its end. Then tap cells to open a short cut, or to block the way.",
      after: [
        "This is a breadth-first search. Each cell remembers which cell the water came from. Once the other flag is wet, follow those memories back, and you have a shortest way. If the water stops first, there is none.",
      ],
    },
    generate: {
      heading: "Generating a maze",
      before: [
        "To make a maze, start with solid rock and imagine a room at every other cell. Pick a room that you have dug, and break through to a neighbour that you have not. Repeat until none is left.",
      ],
      picture: "A generated maze, with the way from flag to flag drawn in.",
      task: "Slide the difficulty from 0 to 1, and watch the length of the way. Try other seeds.",
      after: [
        "Each room is broken into just once, so there is exactly one way between any two, and the maze can always be won. Difficulty only decides where to dig next. Going on from the newest room makes long, winding passages, and going on from any room makes many short dead ends. Two floods then find the two cells farthest apart, for the flags.",
      ],
    },
    gate: {
      heading: "The gate",
      before: [
        "Give the maze an `href` and it becomes a doorway: winning loads that address. This one is real, and leads to the last lesson.",
      ],
      after: [
        "A gate is a game and never a lock, since anyone can read the address in the page. Nor should it shut anyone out. A plain link is always there for keyboards and screen readers, and shows itself after three failures. The link inside the tag is what people get without JavaScript.",
      ],
    },
  },
};
