import { LineIcon } from "../../shared/line-icon.tsx";

const PATHS = {
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  line: "M6 18L18 6M4 18h2v2H4zM18 4h2v2h-2z",
  rectangle: "M4 6h16v12H4z",
  box: "M4 6h16v12H4zM4 7.5h16v1.5H4v1.5h16V12H4v1.5h16V15H4v1.5h16",
  fill: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 16c1.5 2 2 4 0 4s-1.5-2 0-4",
  hand: "M8 14V6a1.5 1.5 0 013 0v5V4.5a1.5 1.5 0 013 0V11V6a1.5 1.5 0 013 0v6V9a1.5 1.5 0 013 0v6c0 4-3 6-6 6-4 0-5-1-9.5-7.5 1-1.5 2.5-1 3.5.5",
  block: "M4 5h16v14H4zM12 9v6M9 12h6",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  aim: "M4 14h6v6H4zM10 14L20 4M13 4h7v7",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM9 10l7 7M9 20h11",
  mirrorX: "M12 3v18M8 7v10H3zM16 7v10h5z",
  mirrorY: "M3 12h18M7 8h10V3zM7 16h10v5z",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h3",
  zoomIn: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  zoomOut: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20M8 10.5h5",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  library: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  play: "M7 4l13 8-13 8z",
  add: "M12 5v14M5 12h14",
  duplicate: "M9 9h11v11H9zM5 15H4V4h11v1",
  earlier: "M19 12H5M11 6l-6 6 6 6",
  later: "M5 12h14M13 6l6 6-6 6",
  earlierPage: "M15 5l-7 7 7 7",
  laterPage: "M9 5l7 7-7 7",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  good: "M5 13l5 5 9-11",
  warning: "M12 4L2 20h20zM12 10v4M12 17v.1",
  bad: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9 9l6 6M15 9l-6 6",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => <LineIcon path={PATHS[name]} />;
