import "pocket-arcade/snake";
import "pocket-arcade/types/react";
import type { ArcadeElement } from "pocket-arcade/snake";
import { useRef, useState } from "react";

export function App() {
  const game = useRef<ArcadeElement>(null);
  const [isFast, setFast] = useState(false);
  const [score, setScore] = useState<number>();

  return (
    <>
      <h1>Snake in React</h1>
      <arcade-snake
        ref={game}
        speed={isFast ? "fast" : "normal"}
        onarcade-end={(event) => setScore(event.detail.score)}
      />
      <p>
        <label>
          <input type="checkbox" checked={isFast} onChange={() => setFast(!isFast)} /> Fast
        </label>{" "}
        <button type="button" onClick={() => game.current?.reset()}>
          Reset
        </button>
      </p>
      {score !== undefined && <p>Last score: {score}</p>}
    </>
  );
}
