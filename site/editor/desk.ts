import { GAME_NAMES, type GameName } from "../../src/games/list.ts";
import type { Level, Pack } from "../../src/levels/level.ts";
import {
  forgetProject,
  loadProjects,
  newProject,
  type Project,
  projectIn,
  saveProject,
  starterProject,
} from "./projects.ts";

const UNDO_STEPS = 200;

interface Step {
  project: Project;
  index: number;
}

/** The packs, the level that is being worked on, and the way back. Every change is saved at once. */
export class Desk {
  project: Project;
  index = 0;
  onChange = () => {};
  /** Every pack that has been opened or changed, by id. An untouched starter is not among them. */
  readonly #projects = new Map(loadProjects().map((project) => [project.id, project]));
  readonly #unsaved = new Set<string>();
  readonly #histories = new Map<string, { past: Step[]; future: Step[] }>();
  #lastKind: string | undefined;

  constructor() {
    // The history entry remembers what this tab had open, whatever other tabs do.
    const { id, index, game } = history.state ?? {};
    this.project =
      this.#projects.get(id) ??
      this.#latest(GAME_NAMES.includes(game) ? game : (this.projects[0]?.game ?? "maze"));
    if (this.project.levels[index]) this.index = index;
    addEventListener("storage", ({ key, newValue }) => this.#adopt(projectIn(key, newValue)));
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
  }

  get level(): Level {
    return this.project.levels[this.index] as Level;
  }
  /** Text that was typed for this level and cannot be read. `level` is then out of date. */
  get draft(): string | undefined {
    const { draft } = this.project;
    return draft?.index === this.index ? draft.text : undefined;
  }
  /** The newest first. */
  get projects(): Project[] {
    return [...this.#projects.values()].sort((a, b) => b.changedAt - a.changedAt);
  }
  get saving(): "untouched" | "saved" | "failed" {
    const { id } = this.project;
    return this.#unsaved.has(id) ? "failed" : this.#projects.has(id) ? "saved" : "untouched";
  }
  get canUndo(): boolean {
    return this.#history().past.length > 0;
  }
  get canRedo(): boolean {
    return this.#history().future.length > 0;
  }

  #history(id = this.project.id) {
    const found = this.#histories.get(id) ?? { past: [], future: [] };
    this.#histories.set(id, found);
    return found;
  }

  #latest(game: GameName): Project {
    return this.projects.find((project) => project.game === game) ?? starterProject(game);
  }

  #remember(step: Step): void {
    const { past, future } = this.#history(step.project.id);
    if (past.push(step) > UNDO_STEPS) past.shift();
    future.length = 0;
  }

  #save(changed: Project, index: number): void {
    const project = { ...changed, changedAt: Date.now() };
    this.#projects.set(project.id, project);
    if (saveProject(project)) this.#unsaved.delete(project.id);
    else this.#unsaved.add(project.id);
    this.show(project, index);
  }

  /** Another tab's change arrives as a step that can be undone. */
  #adopt(project: Project | undefined): void {
    if (!project) return;
    const before = this.#projects.get(project.id);
    const isShown = project.id === this.project.id;
    if (before) this.#remember({ project: before, index: isShown ? this.index : 0 });
    this.#projects.set(project.id, project);
    this.show(isShown ? project : this.project, this.index);
  }

  show(project: Project, index = 0): void {
    const place = Math.min(index, project.levels.length - 1);
    if (
      project.id !== this.project.id ||
      place !== this.index ||
      history.state?.id !== project.id
    ) {
      history.replaceState({ id: project.id, index: place, game: project.game }, "");
    }
    this.project = project;
    this.index = place;
    this.#lastKind = undefined;
    this.onChange();
  }

  showGame(game: GameName): void {
    if (game !== this.project.game) this.show(this.#latest(game));
  }

  /** A file or a link becomes a pack of its own, so opening never overwrites work. */
  open(pack: Pack, title = ""): void {
    this.#save(newProject(pack, title), 0);
  }

  remove({ id, game }: Project): void {
    forgetProject(id);
    this.#projects.delete(id);
    this.#unsaved.delete(id);
    this.show(id === this.project.id ? this.#latest(game) : this.project, this.index);
  }

  /** Changes of one `kind` in a row, such as the letters of a name, are one step back. */
  change(changes: Partial<Project>, index = this.index, kind?: string): void {
    if (!kind || kind !== this.#lastKind)
      this.#remember({ project: this.project, index: this.index });
    this.#save({ ...this.project, draft: undefined, ...changes }, index);
    this.#lastKind = kind;
  }

  /** Adds, moves or deletes levels. Text that is being typed stays with its level. */
  arrange(levels: Level[], index = this.index): void {
    const { draft, levels: before } = this.project;
    const place = draft ? levels.indexOf(before[draft.index] as Level) : -1;
    this.change(
      { levels, draft: draft && place >= 0 ? { ...draft, index: place } : undefined },
      index,
    );
  }

  edit(changes: Partial<Level>, kind?: string): void {
    const { levels, draft } = this.project;
    const isSame = Object.entries(changes).every(
      ([key, value]) => this.level[key as keyof Level] === value,
    );
    if (isSame && draft?.index !== this.index) return;
    // Only new rows for its own level replace what is being typed.
    const isReplaced = changes.text !== undefined && draft?.index === this.index;
    const edited = levels.with(this.index, { ...this.level, ...changes });
    this.change({ levels: edited, draft: isReplaced ? undefined : draft }, this.index, kind);
  }

  travel(direction: "undo" | "redo"): void {
    const { past, future } = this.#history();
    const [from, to] = direction === "undo" ? [past, future] : [future, past];
    const step = from.pop();
    if (!step) return;
    to.push({ project: this.project, index: this.index });
    this.#save(step.project, step.index);
  }
}
