import { readFileSync } from "node:fs";
import type { CustomElement, Package } from "custom-elements-manifest/schema.d.ts";
import type { Language } from "../shared/language.ts";
import { withCode } from "../shared/with-code.tsx";
import { TEXTS } from "./texts.ts";

interface Entry {
  name: string;
  description?: string;
  type?: { text: string };
  default?: string;
}

/** Every game's element has the same surface, so the first one speaks for all. */
function readGroups() {
  const manifest: Package = JSON.parse(readFileSync("dist/custom-elements.json", "utf8"));
  const element = manifest.modules[0]?.declarations?.[0] as CustomElement;
  const { attributes = [], members = [], events, slots, cssParts, cssProperties } = element;
  return {
    attributes,
    members: members
      .filter(({ name }) => !attributes.some(({ fieldName }) => fieldName === name))
      .map((member) =>
        member.kind === "method" ? { ...member, name: `${member.name}()` } : member,
      ),
    events,
    slots,
    cssParts,
    cssProperties,
  };
}

export function Reference({ language }: { language: Language }) {
  const texts = TEXTS[language].reference;
  const groups = Object.entries(readGroups()) as [keyof typeof texts.groups, Entry[]][];
  return (
    <>
      <h1>{texts.title}</h1>
      <p class="lead">{texts.description}</p>
      <nav class="row" aria-label={texts.title}>
        {groups.map(([group]) => (
          <a key={group} class="button" href={`#${group}`}>
            {texts.groups[group]}
          </a>
        ))}
      </nav>
      {groups.map(([group, entries]) => (
        <section key={group} id={group} class="reference">
          <h2>{texts.groups[group]}</h2>
          <dl class="panel" lang="en">
            {entries.map((entry) => (
              <div key={entry.name}>
                <dt>
                  <code>{entry.name}</code>
                </dt>
                <dd>
                  {withCode(entry.description)}
                  {(entry.default ?? entry.type) && (
                    <code class="type muted">{entry.default ?? entry.type?.text}</code>
                  )}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
