import { hydrate } from "preact";
import { Builder } from "./builder.tsx";

const root = document.getElementById("builder") as HTMLElement;
hydrate(<Builder {...JSON.parse(root.dataset.props ?? "")} />, root);
