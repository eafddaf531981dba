import type { Pack } from "../../../src/levels/level.ts";
import { writeAttribute } from "../../../src/levels/write.ts";

/** The real element, playing a pack. */
export function Cabinet({ pack }: { pack: Pack }) {
  const Tag = `arcade-${pack.game}` as const;
  return <Tag level={writeAttribute(pack)} />;
}
