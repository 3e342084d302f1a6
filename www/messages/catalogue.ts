/** A language of the product. */
export type Lang = "en" | "zh";

/** One area's messages. The types hold the two languages' keys equal, and a test their `{placeholders}`. */
export interface Catalogue<Key extends string> {
  readonly en: Readonly<Record<Key, string>>;
  readonly zh: Readonly<Record<Key, string>>;
}

export type Translate<Key extends string> = (key: Key, values?: Readonly<Record<string, string | number>>) => string;

export function catalogue<Key extends string>(
  en: Record<Key, string>,
  zh: Record<NoInfer<Key>, string>,
): Catalogue<Key> {
  return { en, zh };
}

/** The language for a BCP 47 tag such as `zh-CN`. Anything but Chinese is English. */
export function langOf(tag: string | null | undefined): Lang {
  return /^zh([-_]|$)/i.test(tag ?? "") ? "zh" : "en";
}

export function translator<Key extends string>(messages: Catalogue<Key>, lang: Lang): Translate<Key> {
  return (key, values = {}) =>
    messages[lang][key].replace(/\{(\w+)\}/g, (whole: string, name: string) => String(values[name] ?? whole));
}
