/** Hands a text to the browser's downloads. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The download has taken hold of its data by now.
  URL.revokeObjectURL(link.href);
}

/** Asks the player for a file. */
export function chooseFile(onChosen: (file: File) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => input.files?.[0] && onChosen(input.files[0]);
  input.click();
}
