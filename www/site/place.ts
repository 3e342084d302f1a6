/**
 * Where the reader is: a block, and how far through it the reading line falls. Unlike a scroll offset, this stays true
 * when the words above it change language or length.
 */
export interface Place {
  block: Element;
  fraction: number;
}

/** A third of the way down the window, where the eye usually is. */
const readingLine = (): number => innerHeight / 3;

/** Nothing, at the top of the page, which must stay the top. */
export function currentPlace(): Place | undefined {
  if (scrollY === 0) return undefined;
  for (const block of document.querySelectorAll("main > :not([hidden]) > *")) {
    const { top, bottom, height } = block.getBoundingClientRect();
    if (height > 0 && bottom > readingLine()) return { block, fraction: (readingLine() - top) / height };
  }
  return undefined;
}

export function returnTo(place: Place | undefined): void {
  const { top, height } = place?.block.getBoundingClientRect() ?? { top: 0, height: 0 };
  scrollTo(0, place ? scrollY + top + place.fraction * height - readingLine() : 0);
}
