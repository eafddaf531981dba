import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Bench } from "./bench.ts";

/** A stall, or a hidden tab, moves a figure on by no more than this. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Plays a figure's timeline. Frames are asked for only until it ends, or leaves the screen. */
export function usePlayback(bench: Bench, root: RefObject<Element>) {
  const [isPlaying, setPlaying] = useState(false);
  const latest = useRef(bench);
  latest.current = bench;

  useEffect(() => {
    if (!isPlaying || !root.current) return;
    let before: number | undefined;
    let owed = 0;
    let request = requestAnimationFrame(function onFrame(now) {
      const { time } = latest.current;
      if (!time || time.value >= time.to) return setPlaying(false);
      owed += Math.min((now - (before ?? now)) / 1000, LONGEST_FRAME_SECONDS) * time.perSecond;
      before = now;
      const paid = owed - (owed % time.step);
      owed -= paid;
      if (paid) time.seek(time.value + paid);
      request = requestAnimationFrame(onFrame);
    });
    const sight = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) setPlaying(false);
    });
    sight.observe(root.current);
    return () => {
      cancelAnimationFrame(request);
      sight.disconnect();
    };
  }, [isPlaying, root]);

  return [isPlaying, setPlaying] as const;
}
