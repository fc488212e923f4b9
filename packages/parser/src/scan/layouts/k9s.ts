// ┌──────── Logs(shop/cart-0:app)[tail] ────────┐
// │ what the container wrote                    │
// └─────────────────────────────────────────────┘
import type { Heading } from "../documents/types.ts";
import { LABEL, NAME } from "./names.ts";

const TITLE = new RegExp(
  `^[┌╭]?[─ ]*((?:Previous )?Logs\\((${LABEL})/(${NAME})(?::(${LABEL}))?\\))(?:\\[|[─ ]+[─┐╮]|$)`,
);
const BOTTOM = /^[└╰]─+[┘╯]?$/;
/** With no container, the title may name a workload as well. */
const POD_SUFFIX = /-(?:[b-df-hj-np-tv-z24-9]{5}|\d{1,4})$/;
/** The view's row of switches, and its note that the container has ended. */
const NOTE = /^\s*(?:Autoscroll:O(?:n|ff) |[Ss]tream closed:? EOF for )/;

export function readK9sTitle(text: string): Heading | undefined {
  const [, section, namespace = "", name = "", container] = TITLE.exec(text) ?? [];
  if (section === undefined) return undefined;
  const writer = container || POD_SUFFIX.test(name) ? { pod: name } : { workload: name };
  const origin = { namespace, ...writer, ...(container && { container, component: container }) };
  return { section, origin: section.startsWith("Previous") ? { ...origin, previous: true } : origin };
}

export function isK9sSection(section: string): boolean {
  return /^(?:Previous )?Logs\(/.test(section);
}

export function endsK9sView(text: string): boolean {
  return BOTTOM.test(text.trim());
}

/** A row of the log view less its frame, or "" if k9s wrote it. */
export function withoutK9sFrame(row: string): string {
  const text = row.replace(/^│ ?/, "").trimEnd().replace(/│$/, "").trimEnd();
  return NOTE.test(text) ? "" : text;
}
