import { useRef } from "preact/hooks";
import type { Point } from "../../../src/core/geometry.ts";
import { arrowOf } from "../../shared/arrows.ts";
import { viewBoxOf } from "../../shared/svg-pen.tsx";
import type { Words } from "../texts/en/words.ts";
import type { Bench, Handle } from "./bench.ts";

const SHIFT_STRIDES = 5;

/** Where an event happened, in the picture's own coordinates. */
function locate({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const toScreen = (currentTarget as Element).closest("svg")?.getScreenCTM();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
  return { x, y };
}

function onKey({ nudge, cursor, bounds }: Handle, event: KeyboardEvent): void {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const direction = arrowOf(event.key);
  const strides = event.shiftKey ? SHIFT_STRIDES : 1;
  // A handle on a rail is a plain slider, for which Up means more.
  if (direction && !bounds.height) nudge((direction.x - direction.y) * strides, 0);
  else if (direction) nudge(direction.x * strides, direction.y * strides);
  else if (cursor && (event.key === "Enter" || event.key === " ")) cursor.press();
  else return;
  event.preventDefault();
}

function Grip({ handle, label, unit }: { handle: Handle; label: string; unit: number }) {
  const { at, value, bounds, cursor } = handle;
  /** From the pointer to the handle's middle, while it is held. */
  const offset = useRef<Point>();
  const letGo = () => {
    offset.current = undefined;
  };

  return (
    <g
      class={cursor ? "cursor" : "handle"}
      role="slider"
      // Spread, since SVG spells this in lower case.
      {...{ tabindex: 0 }}
      aria-label={label}
      aria-valuemin={bounds.x}
      aria-valuemax={bounds.x + bounds.width}
      aria-valuenow={value.x}
      aria-valuetext={bounds.height ? `x ${value.x}, y ${value.y}` : `x ${value.x}`}
      transform={cursor ? undefined : `translate(${at.x} ${at.y})`}
      onKeyDown={(event) => onKey(handle, event)}
      onPointerDown={(event) => {
        if (!event.isPrimary || event.button) return;
        const { x, y } = locate(event);
        offset.current = { x: at.x - x, y: at.y - y };
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (!offset.current || !event.isPrimary) return;
        const { x, y } = locate(event);
        handle.moveTo({ x: x + offset.current.x, y: y + offset.current.y });
      }}
      onPointerUp={letGo}
      onPointerCancel={letGo}
      // Not every browser heeds touch-action inside an SVG.
      onTouchMove={(event) => event.preventDefault()}
    >
      {cursor ? (
        <rect {...cursor.cell} />
      ) : (
        <>
          <circle class="reach" r={unit * 8.5} />
          <circle class="halo" r={unit * 4.2} />
          <circle class="ring" r={unit * 4.2} />
        </>
      )}
    </g>
  );
}

/** The drawing, and over it the handles, which its edges do not clip. */
export function Picture({ bench, words, name }: { bench: Bench; words: Words; name: string }) {
  const { pen, handles } = bench;
  const viewBox = viewBoxOf(pen.frame);
  const picker = handles.find((handle) => handle.cursor);
  const isSquare = pen.frame.width < pen.frame.height * 1.2;

  return (
    <div class={isSquare ? "picture square" : "picture"}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the cursor does the same by keyboard. */}
      <svg
        class={picker ? "drawing pickable" : "drawing"}
        viewBox={viewBox}
        role="img"
        aria-label={name}
        onClick={picker && ((event) => picker.moveTo(locate(event)))}
      >
        {pen.shapes}
      </svg>
      <svg class="grips" viewBox={viewBox} role="none">
        {handles.map((handle) => (
          <Grip key={handle.name} handle={handle} label={words[handle.name]} unit={pen.unit} />
        ))}
      </svg>
    </div>
  );
}
