/** Lets the keyboard reach, and so scroll, the formulas and tables under `root` that are wider than their column. */
export function focusableScrollers(root: ParentNode): void {
  const blocks = [...root.querySelectorAll<HTMLElement>(".typeset .formula, .typeset .table")];
  const wide = new Set(blocks.filter((block) => block.scrollWidth > block.clientWidth));
  for (const block of blocks) {
    if (wide.has(block)) block.tabIndex = 0;
    else block.removeAttribute("tabindex");
  }
}
