import { attract } from "./attract.ts";

for (const cabinet of document.querySelectorAll<HTMLElement>(".cabinet")) attract(cabinet);
