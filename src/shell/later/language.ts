import type { Texts } from "../../core/game.ts";
import { SetupError } from "../../core/setup.ts";
import type { AddOn } from "../cabinet-types.ts";

/** One language's texts, in sections: `shell`, a game's name, or `<game>/<mode>`. */
export type Locale = Record<string, Texts>;

const LOCALES = import.meta.glob<Locale>("./locales/*.ts", { import: "locale" });

/** The nearest `lang`, looking out through shadow roots. */
function nearestLanguage(element: Element): string {
  const outer = (element.getRootNode() as Partial<ShadowRoot>).host;
  return element.closest("[lang]")?.getAttribute("lang") ?? (outer ? nearestLanguage(outer) : "");
}

function readTexts(json: string): Texts {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new SetupError(`Bad texts: ${(error as Error).message}`);
  }
}

/** The tag if numbers can be formatted by it. A page's `lang` can be any text. */
function usableTag(tag: string, language: string): string {
  try {
    return new Intl.Locale(tag).baseName;
  } catch {
    return language;
  }
}

/** Puts the page's language over the English texts, and the owner's own texts over both. */
export const addOn: AddOn = (cabinet) => {
  const { host, game, frame } = cabinet;

  cabinet.on("load", async ({ asked: { texts = "{}", mode = "classic" } }) => {
    const tag = nearestLanguage(host).toLowerCase();
    const [language = ""] = tag.split("-");
    // A game in English is better than no game.
    const locale = await LOCALES[`./locales/${language}.ts`]?.().catch(() => undefined);
    cabinet.locale = frame.root.lang = locale ? usableTag(tag, language) : "en";
    frame.root.dir = locale && language === "ar" ? "rtl" : "ltr";
    const sections = ["shell", game.name, `${game.name}/${mode.toLowerCase()}`];
    cabinet.texts = Object.assign({}, ...sections.map((name) => locale?.[name]), readTexts(texts));
  });

  function watch(signal: AbortSignal) {
    const observer = new MutationObserver(() => {
      if (nearestLanguage(host) !== seen) cabinet.load();
      seen = nearestLanguage(host);
    });
    let seen = nearestLanguage(host);
    for (const root of [host.ownerDocument, host.getRootNode()]) {
      observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
    }
    signal.addEventListener("abort", () => observer.disconnect());
  }
  cabinet.on("connect", watch);
  if (cabinet.connection) watch(cabinet.connection.signal);
};
