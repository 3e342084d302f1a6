/** A drag is at rest once nothing has changed for this many milliseconds after a frame. */
const REST = 120;
/** About the share of a frame that is left once the panel and the lesser results wait. */
const SPARED = 0.8;

/** Whether frames keep taking longer than some limit. */
class Lateness {
  #count = 0;

  constructor(
    /** A frame is late if the next one starts more than this many milliseconds after it did. */
    readonly limit: number,
    /** It is blamed on the drawing only if that took this share of it. A screen may just be a slow one. */
    readonly blame: number,
    /** By how many the late frames must outnumber the others. A very late one counts more, but it takes six. */
    readonly patience: number,
  ) {}

  get persists(): boolean {
    return this.#count >= this.patience;
  }

  /** Once it persists the frames are made lighter, and so say nothing more. */
  note(frame: number, work: number): void {
    const isLate = frame > this.limit && work > this.blame * frame;
    const weight = isLate ? Math.min(this.patience / 6, (frame / this.limit) ** 2) : -1;
    if (!this.persists) this.#count = Math.max(0, this.#count + weight);
  }

  /** A slow device is known again within a few frames, and one that was only busy for a while is let off. */
  reconsider(): void {
    this.#count = Math.min(this.#count, (2 * this.patience) / 3);
  }
}

/** Whether an element is in mid-drag, and whether the device keeps up with it. */
export class Pace {
  /** Changes are coming frame after frame, so a result that takes longer than one would be wasted. */
  moving = false;
  readonly #belowSixty = new Lateness(17, 0.35, 12);
  readonly #farBelow = new Lateness(22, 0.2, 24);
  #resting: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly rested: () => void) {}

  /** The device falls short of 60 frames a second. */
  get strained(): boolean {
    return this.moving && this.#belowSixty.persists;
  }

  /** It falls far short, so until the drag rests the picture is coarser and only the answer follows. */
  get hurried(): boolean {
    return this.moving && this.#farBelow.persists;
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
      // The picture is made coarser only if sparing the rest would not be enough.
      const share = this.strained ? 1 : SPARED;
      this.#farBelow.note(share * frame, share * work);
      this.#belowSixty.note(frame, work);
    });
  }

  #rest(): void {
    const wasMoving = this.moving;
    [this.moving, this.#resting] = [false, undefined];
    this.#reconsider();
    if (wasMoving) this.rested();
  }

  #reconsider(): void {
    this.#belowSixty.reconsider();
    this.#farBelow.reconsider();
  }
}
