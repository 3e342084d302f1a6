import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";

let observer: IntersectionObserver | undefined;

function mark(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) target.toggleAttribute("data-unseen", !isIntersecting);
}

class Sighted extends Directive {
  override update({ element }: ElementPart): unknown {
    observer ??= new IntersectionObserver(mark);
    observer.observe(element);
    return noChange;
  }

  render(): unknown {
    return noChange;
  }
}

/** Gives an element the attribute `data-unseen` while it is scrolled out of sight. */
export const sighted = directive(Sighted);
