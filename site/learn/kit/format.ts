/** A number to at most two decimals. `Intl` would hold up a slow phone for 50 ms on its first use. */
export function formatValue(value: number | string, decimalMark: string): string {
  if (typeof value === "string") return value;
  return `${Number(value.toFixed(2))}`.replace(".", decimalMark).replace("Infinity", "∞");
}
