/** SVG path data on a 24 × 24 grid, stroked in the colour of the text beside it. */
export const LineIcon = ({ path }: { path: string }) => (
  <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);
