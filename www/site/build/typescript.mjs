/** Imports a module of www/ into Node 20, which cannot read TypeScript. `bundle` is that of www/build/bundler.mjs. */
export async function importTypeScript(entry, bundle) {
  const code = await bundle(entry, { format: "esm" });
  return import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
}
