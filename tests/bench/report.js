// Markdown tables, printed a row at a time.

const digits = (value, most = 3) => value.toLocaleString("en", { maximumSignificantDigits: most });

export const ratio = (value) => `${digits(value, value < 100 ? 2 : 3)}×`;
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

export function duration(milliseconds) {
  if (milliseconds < 1) return `${digits(milliseconds * 1000)} µs`;
  return milliseconds < 1000 ? `${digits(milliseconds)} ms` : `${digits(milliseconds / 1000)} s`;
}

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHead({ title, note, columns }) {
  console.log(`\n## ${title}\n\n${note}\n`);
  printRow(...columns);
  console.log(`|${"---|".repeat(columns.length)}`);
}
