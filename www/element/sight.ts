import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";

const unseen = new WeakMap<Element, boolean>();
let observer: IntersectionObserver | undefined;

class Sighted extends Directive {
  override update({ element }: ElementPart): unknown {
    observer ??= new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) unseen.set(target, !isIntersecting);
    });
    observer.observe(element);
    return noChange;
  }

  render(): unknown {
    return noChange;
  }
}

/** Keeps track of whether a group of controls is scrolled out of sight. */
export const sighted = directive(Sighted);

/** The names of an element's groups of controls that are. */
export function unseenGroups({ shadowRoot }: Element): string[] {
  const groups = shadowRoot?.querySelector(".panel")?.children ?? [];
  return [...groups].flatMap((group) => (unseen.get(group) && group.getAttribute("data-group")) || []);
}
