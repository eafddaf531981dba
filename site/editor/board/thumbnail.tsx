import { useEffect, useRef } from "preact/hooks";
import type { Kit } from "../kits/kit.ts";
import type { Picture } from "../picture.ts";
import { darkScheme } from "./colors.ts";
import { createEasel, sizeOf } from "./easel.ts";

interface Props {
  kit: Kit;
  /** What is shown. The picture is made, and drawn, only when this changes. */
  source: string;
  open?(source: string): Picture;
  width: number;
  height: number;
}

/** A whole level, or a brush, fitted into a small canvas. */
export function Thumbnail({ kit, source, open = kit.open, width, height }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const picture = open(source);
    const size = sizeOf(kit, picture);
    const scale = Math.min(width / size.width, height / size.height);
    const seen = { width: width / scale, height: height / scale };
    const visible = {
      x: (size.width - seen.width) / 2,
      y: (size.height - seen.height) / 2,
      ...seen,
    };
    const draw = () => canvas.current && createEasel(canvas.current)({ kit, picture, visible });
    draw();
    darkScheme.addEventListener("change", draw);
    return () => darkScheme.removeEventListener("change", draw);
  }, [kit, source]);
  // Twice the pixels keep it sharp on most screens.
  return (
    <canvas ref={canvas} width={width * 2} height={height * 2} style={{ width: `${width}px` }} />
  );
}
