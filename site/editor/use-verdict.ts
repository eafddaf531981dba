import { useEffect, useState } from "preact/hooks";
import type { GameName } from "../../src/games/list.ts";
import { judgeLevel } from "../../src/levels/judge.ts";
import type { Verdict } from "../../src/levels/verdicts/verdict.ts";
import { trustedScript } from "../shared/trust.ts";
import address from "./judge.worker.ts?worker&url";

interface Question {
  game: GameName;
  text: string;
}

export type Answer = Question & { verdict: Verdict };

/** Judges in a worker, so that a large level never holds up a stroke. Only the newest question waits. */
function createJudge(onAnswer: (answer: Answer) => void): (question: Question) => void {
  const worker = new Worker(trustedScript(address), { type: "module" });
  let newest: Question | undefined;
  let asked: Question | undefined;
  let isBroken = false;

  function ask(question: Question) {
    newest = question;
    if (isBroken) onAnswer({ ...question, verdict: judgeLevel(question.game, question.text) });
    else if (!asked) {
      asked = question;
      worker.postMessage(question);
    }
  }
  worker.onmessage = ({ data }) => {
    const isStale = asked !== newest;
    asked = undefined;
    if (isStale && newest) ask(newest);
    else onAnswer(data);
  };
  worker.onerror = () => {
    isBroken = true;
    if (newest) ask(newest);
  };
  return ask;
}

/** The latest verdict for this game. Its `text` tells whether it is up to date. */
export function useVerdict(game: GameName, text: string): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const [ask] = useState(() => createJudge(setAnswer));
  useEffect(() => ask({ game, text }), [game, text]);
  return answer?.game === game ? answer : undefined;
}
