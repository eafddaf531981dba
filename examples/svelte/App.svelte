<script lang="ts">
import "pocket-arcade/snake";
import "pocket-arcade/types/svelte";
import type { ArcadeElement } from "pocket-arcade/snake";

let game: ArcadeElement;
let isFast = $state(false);
let score = $state<number>();
</script>

<h1>Snake in Svelte</h1>
<arcade-snake
  bind:this={game}
  speed={isFast ? "fast" : "normal"}
  onarcade-end={(event) => (score = event.detail.score)}
></arcade-snake>
<p>
  <label><input type="checkbox" bind:checked={isFast}> Fast</label>
  <button type="button" onclick={() => game.reset()}>Reset</button>
</p>
{#if score !== undefined}
  <p>Last score: {score}</p>
{/if}
