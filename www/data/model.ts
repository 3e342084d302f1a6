// The choice of model: covariance, divisor, shrinkage and priors.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ClassSummary, DataReport, FitOptions } from "../generated/types.ts";
import { type Choice, type Content, type Desk, field, numberField, obstacleNotice } from "./controls.ts";

const COVARIANCES = ["full", "shared", "diagonal", "spherical"] as const;

function choose(desk: Desk, changes: FitOptions): void {
  const { training } = desk.inputs;
  desk.change({ training: { ...training, options: { ...training.options, ...changes } } });
}

/** Why there is no fit, with a button for each way on. */
export function fitObstacle(desk: Desk, { obstacle }: DataReport): Content {
  const ways = obstacle?.ways.map(
    ({ label, options }) => html`<button @click=${() => choose(desk, options)}>${label}</button>`,
  );
  return obstacleNotice(obstacle, ways?.length ? html`<div class="buttons">${ways}</div>` : nothing);
}

export function modelOptions(desk: Desk, report: DataReport): TemplateResult {
  const { t } = desk;
  const { covariance = "full", divisor = "n", shrinkage = 0 } = desk.inputs.training.options;
  const radio = (value: (typeof COVARIANCES)[number]): TemplateResult =>
    html`<label class="option">
      <input type="radio" name="covariance" .checked=${live(value === covariance)} @change=${() => choose(desk, { covariance: value })} />
      <span>${t(value)}<small>${t(`${value}Hint`)}</small></span>
    </label>`;
  const isPooled = covariance === "shared" || covariance === "spherical";
  const divisors: Choice<"n" | "n-1">[] = [
    ["n", t("divisorCount")],
    ["n-1", t(isPooled ? "divisorPooled" : "divisorUnbiased")],
  ];
  const isWrong = report.obstacle?.path === "shrinkage";
  return html`<div class="model">
    <fieldset><legend>${t("covariance")}</legend>${COVARIANCES.map(radio)}</fieldset>
    <div class="fields">
      ${field(t("divisor"), divisors, divisor, (value) => choose(desk, { divisor: value }))}
      <label class="field" ?hidden=${covariance === "spherical" && !isWrong}>
        <span>${t("shrinkage")}</span>${numberField(t("shrinkage"), String(shrinkage), isWrong, (text) => choose(desk, { shrinkage: text }))}
      </label>
    </div>
    ${priorOptions(desk, report)}
  </div>`;
}

function priorOptions(desk: Desk, { classes, obstacle }: DataReport): TemplateResult {
  const { t } = desk;
  const { priors = "frequency", omit = [] } = desk.inputs.training.options;
  const weights = Array.isArray(priors) ? priors.map(String) : classes.map(({ prior, rows }) => prior || String(rows));
  const kinds = (["frequency", "equal", "weights"] as const).map((kind) => [kind, t(kind)] as const);
  const row = ({ name, rows, share }: ClassSummary, index: number): TemplateResult => {
    const enter = (text: string): void =>
      choose(desk, { priors: weights.map((weight, at) => (at === index ? text : weight)) });
    const isWrong = obstacle?.path === `priors[${index}]` || obstacle?.path === "priors";
    return html`<tr>
      <th scope="row">${name}</th><td>${rows}</td>
      <td>${numberField(t("weightOf", { name }), weights[index] ?? "", isWrong, enter)}</td><td>${share}</td>
    </tr>`;
  };
  const restore = (): void => choose(desk, { omit: undefined, priors: Array.isArray(priors) ? undefined : priors });
  return html`${field(t("priors"), kinds, Array.isArray(priors) ? "weights" : priors, (kind) => choose(desk, { priors: kind === "weights" ? weights : kind }))}
    <table class="classes">
      <thead><tr>${(["class", "rowCount", "weight", "prior"] as const).map((key) => html`<th scope="col">${t(key)}</th>`)}</tr></thead>
      <tbody>${classes.map(row)}</tbody>
    </table>
    ${omit.length > 0 ? html`<button @click=${restore}>${t("restore", { labels: omit.join(", ") })}</button>` : nothing}`;
}
