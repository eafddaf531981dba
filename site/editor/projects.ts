// Keeps the maker's packs in local storage, each under a key of its own, as the text of its file.
import type { GameName } from "../../src/games/list.ts";
import type { Pack } from "../../src/levels/level.ts";
import { readPack } from "../../src/levels/read.ts";
import { writePack } from "../../src/levels/write.ts";
import { KITS } from "./kits/index.ts";

const PREFIX = "pocket-arcade:editor:";

export interface Project extends Pack {
  id: string;
  /** The name of the file that it came from. */
  title: string;
  changedAt: number;
  /** Typed text that is no level yet, and the place in the pack that it is meant for. */
  draft?: { index: number; text: string } | undefined;
}

export const newProject = ({ game, levels }: Pack, title = ""): Project => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  game,
  levels,
  title,
  changedAt: Date.now(),
});

export const starterProject = (game: GameName): Project =>
  newProject({ game, levels: [{ text: KITS[game].starter }] });

/** Anything may lie in storage. What is no project is passed over, and left as it is. */
export function projectIn(key: string | null, stored: string | null): Project | undefined {
  if (!key?.startsWith(PREFIX)) return;
  try {
    const { text, title, changedAt, draft } = JSON.parse(stored ?? "");
    const { game, levels } = readPack(text, { unfinished: true });
    return {
      id: key.slice(PREFIX.length),
      game,
      levels,
      title: typeof title === "string" ? title : "",
      changedAt: Number(changedAt) || 0,
      draft: typeof draft?.text === "string" ? draft : undefined,
    };
  } catch {
    return;
  }
}

export function loadProjects(): Project[] {
  try {
    return Object.entries(localStorage).flatMap(([key, stored]) => projectIn(key, stored) ?? []);
  } catch {
    return [];
  }
}

/** Returns false if storage is blocked or full. What was stored before is then untouched. */
export function saveProject(project: Project): boolean {
  const { id, title, changedAt, draft } = project;
  try {
    localStorage.setItem(
      PREFIX + id,
      JSON.stringify({ text: writePack(project, "line"), title, changedAt, draft }),
    );
    return true;
  } catch {
    return false;
  }
}

export function forgetProject(id: string): void {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Blocked storage holds nothing.
  }
}
