import type { HTMLAttributes } from "preact";
import type { ArcadeElement } from "../../src/elements/auto.ts";
import type { GameName } from "../../src/games/list.ts";
import type { Attribute } from "../../src/shell/attributes.ts";

type Props = HTMLAttributes<ArcadeElement> & {
  [Name in Attribute]?: string | number | boolean | undefined;
};

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends Record<`arcade-${GameName}`, Props> {}
  }
}
