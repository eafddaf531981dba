import type { Text, Texts } from "../../core/game.ts";
import { SetupError } from "../../core/setup.ts";

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new SetupError(`Bad texts: ${(error as Error).message}`);
  }
}

function asText(value: unknown): Text | undefined {
  if (typeof value === "string") return value;
  if (!isRecord(value) || typeof value.other !== "string") return;
  const { other } = value;
  const forms = Object.entries(value).filter(([, form]) => typeof form === "string");
  // Labels have no number, and are read as plain strings.
  return Object.assign(Object.fromEntries(forms), { other, toString: () => other });
}

/** The `texts` attribute. What is valid JSON but no text is left out, with a warning. */
export function readOwnerTexts(json: string): Texts {
  const given = parse(json);
  if (!isRecord(given)) {
    console.warn('Bad texts: ignored. Use an object, such as {"play": "Go"}.');
    return {};
  }
  return Object.fromEntries(
    Object.entries(given).flatMap(([key, value]) => {
      const text = asText(value);
      if (text !== undefined) return [[key, text]];
      console.warn(`Bad texts: "${key}" is ignored. Use a string, or plural forms with "other".`);
      return [];
    }),
  );
}
