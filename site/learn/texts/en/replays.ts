import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"replays"> = {
  title: "Same inputs, same game",
  summary:
    "One idea lies under all five games. It gives you replays for free, and it is all you need to add a sixth.",
  sections: {
    twins: {
      heading: "Two games, one recording",
      before: [
        "These are two separate games. Neither can see the other; both are just handed the same list of pointer moves.",
      ],
      picture: "Two games of Breakout side by side.",
      task: "Press play: they never drift apart. Then shift the right-hand pointer by a pixel or two.",
      after: [
        "The two codes are fingerprints of the whole states. With the same set-up and the same inputs at the same times, they match at every moment. Such a game is called deterministic. To stay that way, the rules have to do without two things: real chance and the real clock.",
      ],
    },
    dice: {
      heading: "Chance that repeats",
      before: [
        "Snake’s food has to turn up somewhere surprising, but `Math.random()` would put it somewhere else in the replay. So the games carry their own dice. These are one number in the state, the seed, which every roll moves on and scrambles into a result.",
      ],
      picture: "A row of dice, rolled from a seed.",
      task: "Remember the first few dice. Change the seed, and then change it back.",
      after: [
        "The rolls look random, and neighbouring seeds have nothing in common. But the same seed always gives the same rolls. Give everyone today’s date as a seed, and you have a daily challenge with no server.",
      ],
    },
    frames: {
      heading: "Time that repeats",
      before: [
        "One screen draws 60 frames a second and another 144. If the ball moved once per frame, they would play different games. So a frame never moves anything itself. It only tells the run what time it is.",
      ],
      picture: "The first second of Breakout, with a faint ball for each frame that was drawn.",
      task: "Go to the last frame, and change the frame rate. Does the fingerprint change?",
      after: [
        "A slow screen runs several ticks in a frame, and a fast one often runs none. After one second, both have run the same ticks. Time is a whole number of 300ths of a second, so there are no rounding errors to pile up.",
      ],
    },
    tape: {
      heading: "A replay is a list",
      before: [
        "Now a recording needs no pictures and no positions. It is the set-up, and what the player did when. This game of Snake is three key presses.",
      ],
      picture: "A game of Snake above a time line, with a ring for each of three turns.",
      task: "Drag the turns along the line to rewrite history. Can you get the snake to the apple?",
      after: [
        "`feed` offers a move to the rules, and keeps it only if they took it. To watch a replay, feed the list to a new run. To check a score, do the same without drawing. To go back in time, start again and stop earlier, which is what nearly every slider in these lessons has been doing.",
      ],
    },
    catch: {
      heading: "Your turn: a sixth game",
      before: [
        "The arcade’s shell knows nothing about bricks or snakes. Give it rules and a view, and it adds the clock, keys, gamepads, pausing, themes and best scores. Here is a game that it had never heard of.",
      ],
      after: [
        "The files below are all of it, exactly as it runs here. Make an empty folder, and save them there as you go.",
      ],
    },
    ownRules: {
      heading: "Write the rules",
      before: [
        "Rules are three functions. `begin` makes the first state, as plain data. `input` applies a move, and says whether it meant anything. `tick` runs when the state is `due`, and says when it is due next.",
        "You have met every part before: `clamp` from the paddle, `overlap` from Escape, and `roll` from the dice. `report` tells the shell where something happened, so that it can answer with a ripple or a sound.",
      ],
    },
    ownView: {
      heading: "Draw it",
      before: [
        "A view reads the state and never changes it. `scenery` draws what stands still, and `actors` draws what moves. Colours are roles, such as `player` and `goal`, so your game follows light and dark pages by itself.",
      ],
    },
    ownTag: {
      heading: "Give it a tag",
      before: [
        "`defineGame` joins rules, view and texts, and registers `<arcade-catch>`. Keys need no set-up; `paddle` and `tapToStart` add the pointer. Save the two files below, then run these commands in your folder, with the path of your own copy of Pocket Arcade. The last one prints an address to open.",
      ],
    },
    ownCheck: {
      heading: "Prove that it replays",
      before: [
        "Your rules touch no screen and no clock, so they run in Node as well. `node check.js` lets a one-line bot play a whole game, replays its inputs, and compares the two endings.",
      ],
      after: [
        "Then make it yours. Let two stars fall at once, as the block breaker would. Speed them up from a table, as Escape does. As long as this prints `true`, your game has replays.",
      ],
    },
  },
};
