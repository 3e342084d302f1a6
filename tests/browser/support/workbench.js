// The workbench page.
import { expect } from "@playwright/test";
import { enter } from "./panel.js";

export const figureIn = (page) => page.locator("bayes-workbench bayes-explorer").first();

/** Resolves to the workbench's figure, once the work that was kept is back and in the address. */
export async function openWorkbench(page) {
  await page.goto("#/workbench");
  await expect(page).toHaveURL(/s=/);
  return figureIn(page);
}

export async function linkAfterEdit(page, edit) {
  const before = page.url();
  await edit();
  await expect(page).not.toHaveURL(before);
  return page.url();
}

/** Gives the work a title, and resolves to its link. */
export const titled = (page, title) => linkAfterEdit(page, () => enter(figureIn(page), "title", title));
