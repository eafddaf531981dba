<script setup lang="ts">
import "pocket-arcade/snake";
import "pocket-arcade/types/vue";
import type { ArcadeElement } from "pocket-arcade/snake";
import { ref } from "vue";

const game = ref<ArcadeElement>();
const isFast = ref(false);
const score = ref<number>();
</script>

<template>
  <h1>Snake in Vue</h1>
  <arcade-snake ref="game" :speed="isFast ? 'fast' : 'normal'" @arcade-end="score = $event.detail.score" />
  <p>
    <label><input v-model="isFast" type="checkbox"> Fast</label>
    {{ " " }}
    <button type="button" @click="game?.reset()">Reset</button>
  </p>
  <p v-if="score !== undefined">Last score: {{ score }}</p>
</template>
