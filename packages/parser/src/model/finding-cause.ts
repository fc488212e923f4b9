// What the screen and the reports say of a finding's root cause.
import type { FindingView } from "./api/findings.ts";
import type { CitedLineView } from "./api/root-cause.ts";

export interface Why {
  likely: boolean;
  text: string;
}

/** Null where there is no root cause, or the title already quotes the same error. */
export function whyOf({ title, rootCause }: FindingView): Why | null {
  if (rootCause === null || (rootCause.kind === "own-error" && title.includes(rootCause.found!))) return null;
  return { likely: rootCause.certainty === "likely", text: rootCause.text };
}

/** The fields and lines that show the failure and its cause, each once, without the numbered evidence. */
export function citedLinesOf({ evidence, objectEvidence, rootCause }: FindingView): CitedLineView[] {
  const numbered = new Set<string | null>(evidence.map(({ entry }) => entry));
  const isSame = (a: CitedLineView, b: CitedLineView): boolean =>
    a.fileId === b.fileId && a.line === b.line && a.object === b.object && a.path === b.path;
  return [...(rootCause?.evidence ?? []), ...objectEvidence]
    .filter(({ entry, object }) => object !== null || !numbered.has(entry))
    .filter((cited, at, all) => all.findIndex((other) => isSame(cited, other)) === at);
}
