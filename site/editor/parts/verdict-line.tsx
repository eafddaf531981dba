import type { Verdict } from "../../../src/levels/verdicts/verdict.ts";
import { describe, say, words } from "../texts/here.ts";
import { Icon } from "./icon.tsx";

function sumUp({ fault, advice, route }: Verdict) {
  if (fault) return ["bad", describe(fault)] as const;
  if (advice) return ["warning", describe(advice)] as const;
  return ["good", route ? say("route", { count: route.length - 1 }) : words.playable] as const;
}

export function VerdictLine({
  verdict,
  isStale,
  hasBadText,
}: {
  verdict: Verdict | undefined;
  isStale: boolean;
  hasBadText: boolean;
}) {
  const [tone, text] = hasBadText
    ? (["bad", words.badText] as const)
    : verdict
      ? sumUp(verdict)
      : [undefined, words.checking];
  return (
    <p class={`verdict ${tone ?? ""}`} role="status" aria-busy={isStale}>
      {tone && <Icon name={tone} />}
      {text}
    </p>
  );
}
