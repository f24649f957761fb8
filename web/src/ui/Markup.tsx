import type { ReactNode } from "react";
import { html, type Content } from "../../../reports/index.js";

/** A report's charts and tables. `html` has escaped every text in them. */
export function Markup({ of }: { of: Content }): ReactNode {
  return <div dangerouslySetInnerHTML={{ __html: html`${of}`.markup }} />;
}
