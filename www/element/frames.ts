/** Something that draws at most once per animation frame. */
export interface Painter {
  /** Whether it is in or close to the viewport. */
  readonly near: boolean;
  paint(): void;
}

/** Once a frame has used this many milliseconds, painters far from the viewport wait for the next. */
const FAR_BUDGET = 6;
/** A hidden tab or iframe gets no animation frames, yet `drawn` must resolve there. */
const FALLBACK_DELAY = 100;

const waiting = new Set<Painter>();
let frame = 0;
let fallback: ReturnType<typeof setTimeout>;

export function requestPaint(painter: Painter): void {
  waiting.add(painter);
  if (frame) return;
  frame = requestAnimationFrame(paintWaiting);
  fallback = setTimeout(paintWaiting, FALLBACK_DELAY);
}

function paintWaiting(): void {
  cancelAnimationFrame(frame);
  clearTimeout(fallback);
  frame = 0;
  const painters = [...waiting].sort((a, b) => Number(b.near) - Number(a.near));
  waiting.clear();
  const deadline = performance.now() + FAR_BUDGET;
  let farPainted = false;
  for (const painter of painters) {
    // One far painter always has its turn, so that long work nearby cannot starve the rest.
    if (!painter.near && farPainted && !document.hidden && performance.now() > deadline) {
      requestPaint(painter);
      continue;
    }
    farPainted ||= !painter.near;
    painter.paint();
  }
}
