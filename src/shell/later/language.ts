import type { Mode, Texts } from "../../core/game.ts";
import { FURTHER_MODE } from "../attributes.ts";
import { hasReplayLink, REPLAY } from "../needs.ts";
import { whileConnected } from "./connection.ts";
import type { OrderAddOn } from "./extra.ts";
import { readOwnerTexts } from "./owner-texts.ts";
import { formatNumbers, translate } from "./translate.ts";

/** A file of one language's texts, in sections: `shell`, `<game>` for classic, or `<game>/<mode>`. */
export type Locale = Record<string, Texts>;

const LOCALES = import.meta.glob<Locale>("./locales/**/*.ts", { import: "locale" });

/** A language's files in the order of need: a classic round; modes and features; level names and the legend. */
const FOLDERS = ["first-round/", "", "glossary/"];

const RIGHT_TO_LEFT = ["ar"];

/** An element, and the host of each shadow root around it. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  // A link that is off the page is its own root, and its `host` is a text.
  const outer = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return [element, ...(outer ? withHosts(outer) : [])];
}

const nearestLanguage = (element: Element): string =>
  withHosts(element)
    .map((each) => each.closest("[lang]"))
    .find(Boolean)
    ?.getAttribute("lang") ?? "";

/** The tag if numbers can be formatted by it. A page's `lang` can be any text. */
function usableTag(tag: string, language: string): string {
  try {
    return new Intl.Locale(tag).baseName;
  } catch {
    return language;
  }
}

async function fetchFiles(language: string, count: number): Promise<(Locale | undefined)[]> {
  if (!LOCALES[`./locales/${FOLDERS[0]}${language}.ts`]) return [];
  return Promise.all(
    FOLDERS.slice(0, count).map((folder) =>
      // A game in English is better than no game.
      LOCALES[`./locales/${folder}${language}.ts`]?.().catch(() => undefined),
    ),
  );
}

/** Puts the page's language over the English texts, and the owner's own texts over both. */
export const addOn: OrderAddOn = (cabinet) => {
  const { host, game, frame } = cabinet;
  let files: Locale[] = [];
  let filesAsked = 0;
  let owners = { json: "{}", texts: {} };
  let merged: { mode: Mode | undefined; texts: Texts } | undefined;
  // Errors are in English. Japanese breaks where its texts say, not in the middle of a word.
  frame.css +=
    ".error [part=card]{direction:ltr}[part=frame]:lang(ja){word-break:keep-all;overflow-wrap:anywhere}";

  function filesNeeded(): number {
    const hasMode = host.matches(`${FURTHER_MODE},${REPLAY}`) || hasReplayLink();
    if (cabinet.isCurious) return hasMode ? 3 : 2;
    return hasMode || cabinet.next || host.matches("[level],[src]") ? 2 : 1;
  }

  cabinet.on("change", () => {
    if (files.length && !cabinet.loading && filesNeeded() > filesAsked) cabinet.load();
  });

  // Merged when read: a daily challenge or a replay settles the mode only after this add-on has loaded.
  Object.defineProperty(cabinet, "texts", {
    get() {
      const { mode, setup } = cabinet;
      if (!merged || merged.mode !== mode) {
        const translated = translate(files, game, setup?.mode ?? "classic", mode?.texts ?? {});
        merged = {
          mode,
          texts: { ...formatNumbers(translated, frame.root.lang), ...owners.texts },
        };
      }
      return merged.texts;
    },
  });

  whileConnected(cabinet, (signal) => {
    const observer = new MutationObserver(() => {
      if (nearestLanguage(host) !== seen) cabinet.load();
      seen = nearestLanguage(host);
    });
    let seen = nearestLanguage(host);
    for (const each of withHosts(host)) {
      observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    }
    signal.addEventListener("abort", () => observer.disconnect());
  });

  return async ({ asked: { texts: json = "{}" } }) => {
    const tag = nearestLanguage(host).toLowerCase();
    const [language = ""] = tag.split("-");
    filesAsked = Math.max(filesAsked, filesNeeded());
    const fetched = await fetchFiles(language, filesAsked);
    const isTranslated = Boolean(fetched[0]);
    files = isTranslated ? fetched.filter((file) => file !== undefined) : [];
    frame.root.lang = isTranslated ? usableTag(tag, language) : "en";
    cabinet.formatNumber = isTranslated ? new Intl.NumberFormat(frame.root.lang).format : String;
    frame.root.dir = isTranslated && RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr";
    merged = undefined;
    if (json !== owners.json) owners = { json, texts: readOwnerTexts(json) };
  };
};
