import { type Lang, translator } from "../messages/catalogue";
import messages from "../messages/engine";

type Key = keyof typeof messages.en;

/** The engine could not start. One start serves readers of both languages, so the wording is chosen when shown. */
export class StartFailure extends Error {
  constructor(
    readonly key: Key,
    readonly values: Readonly<Record<string, string>> = {},
  ) {
    super(translator(messages, "en")(key, values));
  }
}

/** Bad input, as the engine reports it. */
export interface Fault extends Error {
  path: string;
}

export function isFault(error: unknown): error is Fault {
  return error instanceof Error && "path" in error;
}

/** What to tell the reader about anything thrown. */
export function failureText(error: unknown, lang: Lang): string {
  // Each script has its own copy of the class, so `instanceof` would miss another script's failures.
  const { key, values, message } = Object(error) as Partial<StartFailure>;
  return key && key in messages.en ? translator(messages, lang)(key, values) : (message ?? String(error));
}
