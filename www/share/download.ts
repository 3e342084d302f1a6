/** A file name from a title, without the characters that file systems refuse. */
function fileName(title: string, extension: string): string {
  const stem = title
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
  return `${stem.toLowerCase() || "bayes-explorer"}.${extension}`;
}

export function download(content: Blob, title: string, extension: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = fileName(title, extension);
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
