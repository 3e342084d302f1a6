// What the reader has given and chosen. Each change makes a new value, so a cancelled one is undone by going back.
import type { FitOptions, Preview } from "../generated/types.ts";

/** Some files, and how to read them. */
export interface Source {
  readonly files: readonly File[];
  readonly options: Readonly<FitOptions>;
}

export type Purpose = "training" | "test";

export interface Inputs extends Readonly<Record<Purpose, Source>> {
  /** Test labels with the class that each stands for, or `null` to leave its rows out. */
  readonly mapping: readonly (readonly [string, string | null])[];
  readonly points: string;
}

export const NO_INPUTS: Inputs = {
  training: { files: [], options: {} },
  test: { files: [], options: {} },
  mapping: [],
  points: "",
};

/** Choices that refer to particular classes, and so lapse when the classes may have changed. */
function withoutClassChoices({ omit: _, priors, ...rest }: FitOptions): FitOptions {
  return typeof priors === "string" ? { ...rest, priors } : rest;
}

/** Choices that refer to particular columns lapse too when the cells may have changed. */
export function withLayout(source: Source, layout: FitOptions): Source {
  const { label: _label, features: _features, ...rest } = withoutClassChoices(source.options);
  return { ...source, options: { ...rest, ...layout } };
}

/** While the first file stays, so do the choices about its columns. Other data keep only the choice of model. */
export function withFiles(source: Source, files: readonly File[]): Source {
  const options = withoutClassChoices(source.options);
  if (files[0] && files[0].name === source.files[0]?.name) return { files, options };
  const { covariance, divisor, priors } = options;
  return { files, options: { covariance, divisor, priors } };
}

/** A file of a name already there takes its place, so a corrected file can simply be dropped again. */
export function withFilesAdded(source: Source, added: readonly File[]): Source {
  const renewed = source.files.map((file) => added.find(({ name }) => name === file.name) ?? file);
  return withFiles(source, [...renewed, ...added.filter((file) => !renewed.includes(file))]);
}

export function withLabel(source: Source, label: number | "files"): Source {
  const { label: _label, classPerFile: _files, features, ...rest } = withoutClassChoices(source.options);
  const choice = label === "files" ? { classPerFile: true } : { label };
  return { ...source, options: { ...rest, ...choice, features: features?.filter((column) => column !== label) } };
}

export function withFeature(source: Source, preview: Preview, column: number, used: boolean): Source {
  const current = (source.options.features as number[] | undefined) ?? preview.features;
  const others = current.filter((index) => index !== column);
  const features = used ? [...others, column].sort((a, b) => a - b) : others;
  return { ...source, options: { ...source.options, features } };
}
