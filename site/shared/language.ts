export const LANGUAGES = ["en", "de", "pt"] as const;

export type Language = (typeof LANGUAGES)[number];

/** Something in every language. Typing German and Portuguese by the English keeps them complete. */
export type Translated<T> = Record<Language, T>;

export const LANGUAGE_NAMES: Translated<string> = { en: "English", de: "Deutsch", pt: "Português" };

/** Where a language's pages lie below the site's root. English lies at the root itself. */
export const folderOf = (language: Language): string => (language === "en" ? "" : `${language}/`);
