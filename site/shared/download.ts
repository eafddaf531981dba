/** Offers text as a file to save. */
export function download(name: string, text: string, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the file only once the user has chosen where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
