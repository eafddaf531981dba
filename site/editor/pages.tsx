import type { Pages } from "../shared/page.ts";
import { WORDS } from "./texts/words.ts";

export const pages: Pages = (language) => {
  const words = WORDS[language];
  return [
    {
      path: "editor/",
      title: words.title,
      description: words.description,
      styles: ["editor/editor.css"],
      scripts: ["editor/main.tsx"],
      hasGames: true,
      layout: "full",
      body: (
        <>
          <h1 class="unseen">{words.title}</h1>
          <noscript>{words.needsScript}</noscript>
          <div id="editor" />
        </>
      ),
    },
    {
      path: "editor/play/",
      title: words.playTitle,
      description: words.playDescription,
      styles: ["editor/play/play.css"],
      scripts: ["editor/play/main.tsx"],
      hasGames: true,
      body: (
        <div id="shared-level">
          <h1>{words.playTitle}</h1>
          <noscript>{words.needsScript}</noscript>
        </div>
      ),
    },
  ];
};
