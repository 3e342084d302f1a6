import { unsafeCSS } from "lit";
import text from "../theme.css";

/** The shared tokens and control styles, for a Lit component's `styles`. */
export const theme = unsafeCSS(text);
