/** A drag is at rest once nothing has changed for this many milliseconds after a frame. */
const REST = 120;
/** A frame is late if the next one starts more than this many milliseconds after it did. */
const LATE = 22;
/** A late frame is blamed on the drawing only if that took this share of it. A screen may just be a slow one. */
const BLAME = 0.2;
/** By how many the late frames must outnumber the others, a very late one counting twice. */
const PATIENCE = 12;

/** Whether an element is in mid-drag, and whether the device keeps up with it. */
export class Pace {
  /** Changes are coming frame after frame, so a result that takes longer than one would be wasted. */
  moving = false;
  #lateness = 0;
  #resting: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly rested: () => void) {}

  /** The device cannot keep up, so until the drag rests the picture is coarser and the lesser results wait. */
  get hurried(): boolean {
    return this.moving && this.#lateness >= PATIENCE;
  }

  /** Something has changed. `goesOn` says that the reader has not let go. */
  changed(goesOn: boolean): void {
    this.moving = goesOn && this.#resting !== undefined;
    if (this.moving) clearTimeout(this.#resting);
    if (!goesOn) this.#reconsider();
  }

  /** A change has been drawn, starting at this time. */
  drawn(start: number): void {
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#rest(), REST);
    if (!this.moving || this.hurried) return;
    const work = performance.now() - start;
    requestAnimationFrame(() => {
      const frame = performance.now() - start;
      const isLate = frame > LATE && work > BLAME * frame;
      this.#lateness = Math.max(0, this.#lateness + (isLate ? Math.min(2, frame / LATE) : -1));
    });
  }

  #rest(): void {
    const wasMoving = this.moving;
    [this.moving, this.#resting] = [false, undefined];
    this.#reconsider();
    if (wasMoving) this.rested();
  }

  /** A slow device is known again within a few frames, and one that was only busy for a while is let off. */
  #reconsider(): void {
    this.#lateness = Math.min(this.#lateness, PATIENCE - 4);
  }
}
