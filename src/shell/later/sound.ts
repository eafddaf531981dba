import type { Happening } from "../../core/rules.ts";
import { SECOND } from "../../core/time.ts";
import type { AddOn } from "../cabinet-types.ts";

/** Semitones above middle C, seconds, and the shape of the wave. */
type Note = [pitch: number, length: number, wave: OscillatorType];

const NOTES: Partial<Record<Happening["kind"], Note>> = {
  bounce: [0, 0.05, "triangle"],
  hit: [7, 0.07, "triangle"],
  break: [12, 0.12, "square"],
  gain: [16, 0.16, "triangle"],
  crash: [-20, 0.3, "sawtooth"],
};
const TUNES = { won: [12, 16, 19, 24], lost: [-1, -5, -8] };

/** Quick successes climb this scale, on which any run of notes sounds well. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const STREAK_GAP = SECOND * 2.5;
const MAX_VOICES = 6;

/** Synthesised sound. Nothing touches the audio hardware before the player has touched the game. */
export const addOn: AddOn = (cabinet) => {
  const { host, frame } = cabinet;
  let context: AudioContext | undefined;
  let before = cabinet.status;
  let voices = 0;
  let streak = 0;
  let streakTime = 0;

  /** Browsers allow sound only from a gesture, and may take it away again for a phone call. */
  async function wake() {
    const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (!host.hasAttribute("sound") || !host.isConnected || !isAllowed) return;
    try {
      context ??= new AudioContext();
      await context.resume();
      rest();
    } catch {
      // Sound was refused; the game goes on without it.
    }
  }

  /** A running context keeps an audio thread busy, even in silence. */
  function rest() {
    if (voices || context?.state !== "running") return;
    if (cabinet.status !== "playing" || !host.hasAttribute("sound")) context.suspend();
  }

  function sing([pitch, length, type]: Note, delay = 0) {
    // Notes given to a stopped context would all sound at once when it starts again.
    if (context?.state !== "running" || !host.hasAttribute("sound")) return;
    if (voices >= MAX_VOICES && !delay) return;
    const start = context.currentTime + delay;
    const tone = context.createOscillator();
    const volume = context.createGain();
    tone.type = type;
    tone.frequency.value = 261.6 * 2 ** (pitch / 12);
    volume.gain.setValueAtTime(type === "triangle" ? 0.2 : 0.06, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.onended = () => {
      voices--;
      rest();
    };
    voices++;
    tone.start(start);
    tone.stop(start + length);
  }

  cabinet.on("happen", ({ kind }) => {
    const note = NOTES[kind];
    if (!note) return;
    const [pitch, length, wave] = note;
    const climbs = kind === "break" || kind === "gain";
    if (climbs) {
      const now = cabinet.play?.now ?? 0;
      streak =
        Math.abs(now - streakTime) < STREAK_GAP ? Math.min(streak + 1, PENTATONIC.length - 1) : 0;
      streakTime = now;
    }
    sing([pitch + (climbs ? (PENTATONIC[streak] ?? 0) : 0), length, wave]);
  });

  cabinet.on("change", () => {
    const { status } = cabinet;
    if (status !== before && (status === "won" || status === "lost")) {
      for (const [index, pitch] of TUNES[status].entries())
        sing([pitch, 0.2, "triangle"], (index + 1) * 0.11);
    }
    before = status;
    if (!host.isConnected) {
      context?.close();
      context = undefined;
      voices = 0;
    } else if (cabinet.status === "playing") wake();
    rest();
  });

  for (const gesture of ["pointerup", "click", "keydown"])
    frame.root.addEventListener(gesture, wake);
  if (cabinet.status === "playing") wake();
};
