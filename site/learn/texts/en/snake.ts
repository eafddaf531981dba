import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"snake"> = {
  title: "A list that crawls",
  summary:
    "A snake is a queue. See it grow by doing less, turn without biting itself, and find the last free cell.",
  sections: {
    board: {
      heading: "The board as data",
      before: [
        "There is no grid in Snake’s memory. Every cell has a number, and the snake is just a list of them, head first.",
      ],
      picture: "A small board of numbered cells, with a snake and an apple.",
      task: "Steer to the apple with the four buttons, and watch the list. Then switch to ages.",
      after: [
        "On this board of ten columns, going right adds 1 and going down adds 10. New cells join the list at the front and old ones leave at the back, which makes it a queue.",
        "You could store the same snake the other way round: a grid in which each cell holds its age, the number of steps since the head was there. A cell’s age is exactly its place in the queue. But ages must all be counted up on every step, while a queue changes only at its ends.",
      ],
    },
    grow: {
      heading: "Growing by keeping the tail",
      before: [
        "It looks as if the whole snake slides forward. In fact the middle never moves. A step adds one cell in front of the head with `unshift`, and takes one off the tail with `pop`.",
      ],
      picture:
        "A snake crawling toward an apple, with its newest cell marked +1 and the cell that it left marked −1.",
      task: "Step until the snake reaches the apple. Which half of the step goes missing?",
      after: [
        "To grow, the snake simply skips the `pop`. Note that the crash test comes first, while the tail is still in the list. So the tail’s cell is deadly, even though the tail was about to leave it.",
      ],
    },
    turns: {
      heading: "Why only right-angle turns",
      before: [
        "Turning straight back would run the head into the neck, and turning the way you already go is no turn. That leaves two useful keys, both at right angles. Directions are numbered 0 to 3, clockwise from up, so a right angle always goes from even to odd or from odd to even.",
      ],
      picture: "A snake that was heading right, after up to two key presses.",
      task: "Up and then Left makes a U-turn. Now try Left first.",
      after: [
        "There is a trap here. If a key only changed the heading, a quick Up and Left between two steps would pass the test twice, and the next step would go straight into the neck. So a turn also steps at once. The heading is then always the way that the snake really moved last.",
      ],
    },
    timer: {
      heading: "The timer",
      before: [
        "Left alone, the snake steps every 300 milliseconds. But a turn steps at once. What if the regular step was just about to happen?",
      ],
      picture: "A snake above a time line, with a dot for each step and a ring for the key press.",
      task: "Drag the key press along the line, and watch the steps that follow it.",
      after: [
        "They move with it. Every step, whatever caused it, ends by setting `due` to one full wait from now, so you never get a second step by surprise. There is no `setInterval` to cancel or to forget: the timer is one number in the state, and between steps the game does nothing at all.",
      ],
    },
    food: {
      heading: "Food on a nearly full board",
      before: [
        "The easy way to place food is to guess a cell, and guess again if the snake is on it. Early on, the first guess nearly always works. Later it takes more and more guesses, and on a full board the loop never ends: the game freezes just as you win.",
      ],
      picture:
        "A long snake that fills most of the board. The free cells are numbered, and one holds the apple.",
      task: "Grow the snake to 60 cells, and watch how many guesses it would take.",
      after: [
        "So the game lists the free cells, and picks one with a single roll. Each is as likely as any other, and the work is the same however full the board is. An empty list gives `null`, and that is how the rules know you have won.",
      ],
    },
  },
};
