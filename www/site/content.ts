import type { Scenario } from "../generated/types.ts";
import type { Lang } from "../messages/catalogue.ts";

export type Bilingual = Readonly<Record<Lang, string>>;

/** A stretch of prose, or one `::: kind` block of a chapter's Markdown. docs/course.md describes the kinds. */
export interface Block {
  kind: "prose" | Aside | "answer" | "figure" | "gallery" | "forms" | "game";
  attributes: Readonly<Record<string, string | undefined>>;
  scenarios: readonly Scenario[];
  /** Typeset at build time from the project's own prose, with the engine's numbers in place. */
  html: Bilingual;
}

export type Aside = "proof" | "slip" | "exercise" | "summary";

export interface Chapter {
  id: string;
  title: Bilingual;
  lead: Bilingual;
  blocks: readonly Block[];
}

export interface Course {
  front: Chapter;
  chapters: readonly Chapter[];
}

/** What build/course.mjs compiled from www/chapters/ and build.mjs put in the page. */
export const course: Course = JSON.parse(document.getElementById("course")?.textContent ?? "");
