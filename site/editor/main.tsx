import { render } from "preact";
import { Desk } from "./desk.ts";
import { Editor } from "./parts/editor.tsx";

render(<Editor desk={new Desk()} />, document.getElementById("editor") as HTMLElement);
