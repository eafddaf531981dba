import { ATTRIBUTES } from "./attributes.ts";
import type { Cabinet } from "./cabinet-types.ts";

/** Builds a game inside an element. */
export type Mount = (host: HTMLElement, emit: Cabinet["emit"]) => Cabinet;

/**
 * Registers `<arcade-name>`. The element is only the public face: it is all that a page pays for
 * until `load` brings the game, which happens when the tag nears the viewport or is started.
 */
export function defineElement(name: string, load: (host: Element) => Promise<Mount>): void {
  const tag = `arcade-${name}`;
  if (!globalThis.customElements || customElements.get(tag)) return;

  class Arcade extends HTMLElement {
    static observedAttributes = [...ATTRIBUTES, "lang"];

    #cabinet?: Cabinet;
    #loading?: Promise<unknown>;
    #failed = false;
    #nearness = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
      { rootMargin: "300px" },
    );

    constructor() {
      super();
      // A value set before the tag was defined would hide the property, so it is set again.
      for (const [key, value] of Object.entries(this) as [keyof this, never][]) {
        delete this[key];
        this[key] = value;
      }
    }

    #load() {
      this.#nearness.disconnect();
      const emit: Cabinet["emit"] = (type, detail) =>
        this.dispatchEvent(
          new CustomEvent(`arcade-${type}`, { detail, bubbles: true, composed: true }),
        );
      this.#loading ??= load(this).then(
        (mount) => {
          this.#cabinet = mount(this, emit);
          if (this.isConnected) this.#cabinet.connect();
        },
        ({ message }) => {
          this.#failed = true;
          emit("error", { message });
        },
      );
      return this.#loading;
    }

    /** Calls made while the game is on its way are kept, in order. */
    async #call(method: "start" | "pause" | "resume" | "reset" | "getReplay") {
      if (!this.#cabinet) await this.#loading;
      while (this.#cabinet?.loading) await this.#cabinet.loading;
      return this.#cabinet?.[method]?.();
    }

    connectedCallback() {
      if (this.#cabinet) this.#cabinet.connect();
      // A link to a replay opens wherever on the page its game is.
      else if (location.hash.includes(`.${name}.`)) this.#load();
      else this.#nearness.observe(this);
    }
    disconnectedCallback() {
      this.#nearness.disconnect();
      this.#cabinet?.disconnect();
    }
    attributeChangedCallback(attribute: string, before: string | null, after: string | null) {
      if (before !== after) this.#cabinet?.load(attribute);
    }

    get status() {
      return this.#cabinet?.status ?? (this.#failed ? "error" : "loading");
    }
    get score() {
      return this.#cabinet?.play?.run.state.score ?? 0;
    }
    get state() {
      return structuredClone(this.#cabinet?.play?.run.state ?? null);
    }
    start() {
      this.#load();
      return this.#call("start");
    }
    pause() {
      this.#call("pause");
    }
    resume() {
      this.#call("resume");
    }
    reset() {
      this.#call("reset");
    }
    getReplay() {
      this.#load();
      return this.#call("getReplay");
    }
  }

  for (const attribute of ATTRIBUTES) {
    Object.defineProperty(Arcade.prototype, attribute, {
      get(this: Element) {
        return attribute === "sound" ? this.hasAttribute(attribute) : this.getAttribute(attribute);
      },
      set(this: Element, value: unknown) {
        if ((value ?? false) === false) this.removeAttribute(attribute);
        else
          this.setAttribute(
            attribute,
            typeof value === "object" ? JSON.stringify(value) : `${value}`,
          );
      },
    });
  }
  customElements.define(tag, Arcade);
}
