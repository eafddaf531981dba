import { useEffect, useState } from "preact/hooks";
import type { Catalog } from "../shared/catalog.ts";
import type { Language } from "../shared/language.ts";
import { type Choices, embedOf, FIRST_CHOICES, modeOf } from "./choices.ts";
import type { Scheme } from "./contrast.ts";
import { Switch } from "./fields.tsx";
import { Form } from "./form.tsx";
import { Output } from "./output.tsx";
import { Preview } from "./preview.tsx";
import { TEXTS } from "./texts.ts";

interface BuilderProps {
  language: Language;
  catalog: Catalog;
  gameLanguages: Record<string, string>;
}

export function Builder({ language, catalog, gameLanguages }: BuilderProps) {
  const texts = TEXTS[language];
  const [choices, setChoices] = useState(FIRST_CHOICES);
  const [pageScheme, setPageScheme] = useState<Scheme>();
  useEffect(
    () => setPageScheme(matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
    [],
  );

  const change = (changes: Partial<Choices>) => setChoices((before) => ({ ...before, ...changes }));
  const { theme } = choices;
  const scheme = theme === "light" || theme === "dark" ? theme : (pageScheme ?? "light");
  const embed = embedOf(choices, modeOf(choices, catalog), texts.linkText);
  return (
    <>
      <Form {...{ language, catalog, gameLanguages, choices, scheme }} change={change} />
      <section class="showcase">
        <div class="row">
          <h2>{texts.preview}</h2>
          <Switch
            label={texts.preview}
            value={pageScheme ?? ""}
            options={Object.entries(texts.schemes)}
            onChange={(value) => setPageScheme(value as Scheme)}
          />
        </div>
        <Preview language={language} embed={embed} scheme={pageScheme} change={change} />
      </section>
      <Output language={language} embed={embed} />
    </>
  );
}
