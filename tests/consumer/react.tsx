/** @jsxImportSource react */
import "pocket-arcade/types/react";

export const good = (
  <arcade-breakout
    id="game"
    lives={7}
    sound
    ref={(game) => void game?.pause()}
    onarcade-end={({ detail }) => detail.score.toFixed()}
  >
    <span slot="won">Well done</span>
  </arcade-breakout>
);

// @ts-expect-error
export const badValue = <arcade-snake speed="warp" />;
// @ts-expect-error
export const readOnly = <arcade-snake score={1} />;
// @ts-expect-error
export const badDetail = <arcade-snake onarcade-score={({ detail }) => detail.message} />;
// @ts-expect-error
export const badTag = <arcade-chess />;
