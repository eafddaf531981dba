import { render } from "preact";
import { nextTask } from "../shared/next-task.ts";
import { Desk } from "./desk.ts";
import { Editor } from "./parts/editor.tsx";

const desk = new Desk();
await nextTask();
render(<Editor desk={desk} />, document.getElementById("editor") as HTMLElement);
