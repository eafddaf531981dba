/** Exit codes. */
export const REFUSED = 1;
export const WRONG_USAGE = 2;

/** A stranger's text, as one line that cannot steer the terminal. */
export const printable = (text: string): string =>
  text.replace(/[\t\r\n]+/g, " ").replace(/\p{Cc}/gu, "\ufffd");
