import bytes from "./font/math.woff2" with { type: "bytes" };

const FAMILY = "Bayes Math";

/**
 * Adds the maths font to the document, once. Browsers stretch brackets, roots and integrals only with a font that has
 * a MATH table, and many machines have none. A font given as bytes reaches every shadow root, which `@font-face` inside
 * one would not, and no `font-src` policy applies to it.
 */
export function installMathFont(): void {
  const installed = [...document.fonts].some((face) => face.family.includes(FAMILY));
  if (!installed) document.fonts.add(new FontFace(FAMILY, bytes));
}
