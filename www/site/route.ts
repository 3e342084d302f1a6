import { type Chapter, course } from "./content.ts";

/** What the path in the hash names. The workbench and the practice page read the query after it themselves. */
export type Page = Chapter | "workbench" | "practice";

export function pageAt(hash: string): Page {
  const [section, id] = hash.replace(/^#\/?/, "").split(/[/?]/);
  if (section === "workbench" || section === "practice") return section;
  return course.chapters.find((chapter) => section === "chapter" && chapter.id === id) ?? course.front;
}

export function hashOf(page: Page): string {
  if (typeof page === "string") return `#/${page}`;
  return page === course.front ? "#/" : `#/chapter/${page.id}`;
}
