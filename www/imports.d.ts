// What the loaders in www/build/bundler.mjs make of files that are not code.

declare module "*.wasm" {
  /** The module as `compileWasm` takes it. */
  const packed: string;
  export default packed;
}

declare module "*?worker" {
  /** The entry, bundled as one classic script. */
  const source: string;
  export default source;
}

declare module "*.css" {
  const minified: string;
  export default minified;
}

declare module "*.md" {
  const markdown: string;
  export default markdown;
}

declare module "*.csv" {
  const table: string;
  export default table;
}

declare module "*.svg" {
  const picture: string;
  export default picture;
}

declare module "*.html" {
  const page: string;
  export default page;
}
