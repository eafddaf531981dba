import { hydrate } from "preact";
import { language } from "../shared/here.ts";
import { Builder } from "./builder.tsx";

const root = document.getElementById("builder") as HTMLElement;
hydrate(<Builder language={language} catalog={JSON.parse(root.dataset.catalog ?? "")} />, root);
