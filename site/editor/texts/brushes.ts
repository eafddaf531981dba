import { BONUSES, BRICKS } from "../../../src/games/breakout/campaign/kinds.ts";
import type { GameName } from "../../../src/games/list.ts";
import type { Language } from "../../shared/language.ts";

type Names = Record<string, [en: string, de: string, pt: string]>;

const EMPTY: Names[string] = ["Empty", "Leer", "Vazio"];
const WALL: Names[string] = ["Wall", "Wand", "Parede"];

/** The campaign has its own English names. */
const withEnglish = (
  kinds: Record<string, { name: string }>,
  names: Record<string, [de: string, pt: string]>,
): Names => ({
  ".": EMPTY,
  ...Object.fromEntries(
    Object.entries(names).map(([sign, others]) => [sign, [kinds[sign]?.name ?? sign, ...others]]),
  ),
});

const BRICK_NAMES = withEnglish(BRICKS, {
  d: ["Roter Stein", "Tijolo vermelho"],
  e: ["Oranger Stein", "Tijolo laranja"],
  f: ["Gelber Stein", "Tijolo amarelo"],
  g: ["Grüner Stein", "Tijolo verde"],
  h: ["Türkiser Stein", "Tijolo turquesa"],
  i: ["Blauer Stein", "Tijolo azul"],
  j: ["Violetter Stein", "Tijolo violeta"],
  k: ["Rosa Stein", "Tijolo rosa"],
  a: ["Mürber Fels", "Pedra gasta"],
  b: ["Fels", "Pedra"],
  c: ["Harter Fels", "Pedra dura"],
  v: ["Versteckter Fels", "Pedra oculta"],
  x: ["Dünnes Moos", "Musgo ralo"],
  y: ["Moos", "Musgo"],
  z: ["Dichtes Moos", "Musgo denso"],
  "*": ["Bombe", "Bomba"],
  "!": ["Samen", "Semente"],
  "#": ["Wand", "Parede"],
  "@": ["Prellbock", "Rebatedor"],
  E: ["Stahl", "Aço"],
});

const BONUS_NAMES = withEnglish(BONUSES, {
  0: ["Münze", "Moeda"],
  1: ["Zwei Münzen", "Duas moedas"],
  2: ["Drei Münzen", "Três moedas"],
  3: ["Edelstein", "Gema"],
  4: ["Stern", "Estrela"],
  5: ["Krone", "Coroa"],
  g: ["Goldrausch", "Corrida do ouro"],
  l: ["Extraleben", "Vida extra"],
  "+": ["Längerer Schläger", "Raquete maior"],
  "<": ["Langsame Bälle", "Bolas lentas"],
  s: ["Klebriger Schläger", "Raquete grudenta"],
  p: ["Kanone", "Canhão"],
  b: ["Extraball", "Bola extra"],
  w: ["Boden", "Piso"],
  m: ["Energieball", "Bola de energia"],
  "*": ["Sprengball", "Bola explosiva"],
  "}": ["Guter Magnet", "Ímã bom"],
  "&": ["Mehr Zeit", "Mais tempo"],
  j: ["Joker", "Curinga"],
  "?": ["Überraschung", "Surpresa"],
  "-": ["Kürzerer Schläger", "Raquete menor"],
  ">": ["Schnelle Bälle", "Bolas rápidas"],
  f: ["Frost", "Congelamento"],
  "~": ["Geisterschläger", "Raquete fantasma"],
  W: ["Schwacher Ball", "Bola fraca"],
  c: ["Chaos", "Caos"],
  "{": ["Böser Magnet", "Ímã ruim"],
  "!": ["Abbruch", "Cancelamento"],
  d: ["Dunkelheit", "Escuridão"],
});

/** For each game, the names of each layer's signs. */
const NAMES: Record<GameName, Names[]> = {
  breakout: [BRICK_NAMES, BONUS_NAMES],
  blocks: [{ 0: EMPTY, 1: ["Block", "Block", "Bloco"] }],
  maze: [
    {
      0: ["Flag", "Fahne", "Bandeira"],
      1: ["Path", "Weg", "Caminho"],
      3: WALL,
      4: ["Door A", "Tür A", "Porta A"],
      5: ["Door B", "Tür B", "Porta B"],
    },
  ],
  snake: [
    {
      ".": ["Floor", "Boden", "Chão"],
      "#": WALL,
      "^": ["Start up", "Start hoch", "Início acima"],
      ">": ["Start right", "Start rechts", "Início à direita"],
      v: ["Start down", "Start runter", "Início abaixo"],
      "<": ["Start left", "Start links", "Início à esquerda"],
      A: ["Portal A", "Portal A", "Portal A"],
      B: ["Portal B", "Portal B", "Portal B"],
      C: ["Portal C", "Portal C", "Portal C"],
    },
  ],
  escape: [
    {
      "": EMPTY,
      "↑": ["Up", "Nach oben", "Para cima"],
      "↓": ["Down", "Nach unten", "Para baixo"],
      "←": ["Left", "Nach links", "À esquerda"],
      "→": ["Right", "Nach rechts", "À direita"],
      "↖": ["Up and left", "Nach links oben", "Para cima e à esquerda"],
      "↗": ["Up and right", "Nach rechts oben", "Para cima e à direita"],
      "↙": ["Down and left", "Nach links unten", "Para baixo e à esquerda"],
      "↘": ["Down and right", "Nach rechts unten", "Para baixo e à direita"],
    },
  ],
};

const COLUMN: Record<Language, 0 | 1 | 2> = { en: 0, de: 1, pt: 2 };

export const nameOf = (language: Language, game: GameName, layer: number, sign: string): string =>
  NAMES[game][layer]?.[sign]?.[COLUMN[language]] ?? sign;
