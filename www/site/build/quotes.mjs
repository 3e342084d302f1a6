// Numbers in the prose. `@{posterior(papers, 1)[0]}` is a call of dist/api.js on one of the chapter's scenario files.

const QUOTE = /@\{([^}]*)\}/g;
const PARTS = /^(?<call>\w+)\((?<name>[\w-]+)(?:,(?<rest>[^)]*))?\)(?<path>\S*)(?: \| (?<format>%|\d+))?$/;
const USUAL_DIGITS = 3;

export const quotesIn = (text) => [...text.matchAll(QUOTE)].map(([, quote]) => quote);

/** `format` is `%`, a number of significant digits, or absent. */
function formatted(value, format) {
  const percent = format === "%";
  const digits = percent ? USUAL_DIGITS : Number(format ?? USUAL_DIGITS);
  const options = { style: percent ? "percent" : "decimal", maximumSignificantDigits: digits, useGrouping: false };
  return value.toLocaleString("en", options).replace("-", "−");
}

function evaluate(quote, api, scenarioNamed) {
  const parts = PARTS.exec(quote)?.groups;
  if (!parts) throw new Error("Write a quote as @{call(scenario, arguments).field[index] | format}.");
  const { call, name, rest = "", path, format } = parts;
  if (!api[call]) throw new Error(`api.js has no function "${call}".`);
  const result = api[call](scenarioNamed(name), ...JSON.parse(`[${rest}]`));
  const value = (path.match(/\w+/g) ?? []).reduce((inner, key) => inner?.[key], result);
  if (!Number.isFinite(value)) throw new Error(`"${path}" is not a number in ${JSON.stringify(result)}.`);
  return formatted(value, format);
}

/** Returns a function that puts the engine's numbers into a text. Each is worked out once, for both languages. */
export function quoter(api, scenarioNamed) {
  const known = new Map();
  return (text) =>
    text.replace(QUOTE, (whole, quote) => {
      try {
        if (!known.has(quote)) known.set(quote, evaluate(quote, api, scenarioNamed));
        return known.get(quote);
      } catch (error) {
        throw new Error(`${whole}: ${error.message}`);
      }
    });
}
