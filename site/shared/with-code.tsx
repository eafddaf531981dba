/** Text in which backticks mark code, as they do in Markdown. */
export const withCode = (text = "") =>
  text.split("`").map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));
