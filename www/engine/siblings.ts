import { StartFailure } from "./failure";

/** What each classic script offers the others. A script adds its entry by augmenting this interface. */
// biome-ignore lint/suspicious/noEmptyInterface: it is filled by declaration merging.
export interface Siblings {}

export type SiblingName = "element" | "typeset" | "data" | "share";
type Exports<Name extends SiblingName> = Name extends keyof Siblings ? Siblings[Name] : unknown;

interface Entry {
  exports: unknown;
  /** Where the script came from; empty if it is inline. */
  url: string;
  script: (() => void) | undefined;
}

/** The build wraps each classic script in a function of this name. */
declare const bayesScript: (() => void) | undefined;

const REGISTRY = Symbol.for("bayes-explorer");
const shared = globalThis as { [REGISTRY]?: Partial<Record<SiblingName, Entry>> };
shared[REGISTRY] ??= {};
const registry = shared[REGISTRY];

// `currentScript` is set only while a script first runs.
const ownUrl = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src ?? "";
const loading = new Map<SiblingName, Promise<void>>();

/** Announces this script, as it first runs. `exports` may be a promise. If it is included twice, the first stays. */
export function provide<Name extends SiblingName>(name: Name, exports: Exports<Name> | Promise<Exports<Name>>): void {
  registry[name] ??= { exports, url: ownUrl, script: typeof bayesScript === "function" ? bayesScript : undefined };
}

/** A sibling's exports. Its script is fetched on first use unless the page has it; a failed fetch is tried again. */
export async function loadSibling<Name extends SiblingName>(name: Name): Promise<Exports<Name>> {
  if (!registry[name]) await documentParsed();
  if (!registry[name]) {
    const request = loading.get(name) ?? addScript(name).finally(() => loading.delete(name));
    loading.set(name, request);
    await request;
  }
  return registry[name]?.exports as Exports<Name>;
}

/** A sibling's source text. Unlike a fetch, this works from `file://`, from another origin and when it is inline. */
export async function siblingSource(name: SiblingName): Promise<string> {
  await loadSibling(name);
  return `(${registry[name]?.script})();`;
}

/** The address of a built file: beside the element's script, or beside the page if that script is inline. */
export function builtFileUrl(file: string): string {
  const base = registry.element?.url || ownUrl || document.baseURI;
  // A page at about:srcdoc or a data: address has nothing beside it.
  return /^(about|blob|data):/.test(base) ? file : new URL(file, base).href;
}

/** Resolves once the parser has finished, so that every inline script and child of the page is there. */
export function documentParsed(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("readystatechange", resolve, { once: true });
    else resolve(undefined);
  });
}

function addScript(name: SiblingName): Promise<void> {
  const file = name === "element" ? "bayes-explorer.js" : `bayes-explorer-${name}.js`;
  const script = document.createElement("script");
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (registry[name]) resolve();
      else reject(new StartFailure("missingScript", { file }));
    };
    script.src = builtFileUrl(file);
    document.head.append(script);
  });
}
