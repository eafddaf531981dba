// For client scripts only: where this page lies, and in which language.
import { folderOf, type Language } from "./language.ts";

export const language = document.documentElement.lang as Language;

/** The address of the site's root, wherever it is hosted. */
export const siteRoot = new URL(document.documentElement.dataset.root ?? "./", location.href);

/** The full address of a page in this page's language. */
export const addressOf = (path: string): string =>
  new URL(folderOf(language) + path, siteRoot).href;
