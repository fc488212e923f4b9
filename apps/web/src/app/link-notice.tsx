import { findingWithId } from "@klogline/parser/model/finding-id";
import { type ReactNode, useState } from "react";
import { useRead } from "../api/use-read.ts";
import { cutMiddle } from "../ui/names.ts";
import { Notice } from "../ui/notice.tsx";
import { useView } from "../view-state/use-view.tsx";

/** Says which parts of a damaged or outdated link do not apply. */
export function LinkNotice(): ReactNode {
  const { view, ignored: damaged } = useView();
  // The first change of view rewrites the URL without the damage, and the reader should still be told.
  const [ignored] = useState(damaged);
  const [dismissed, setDismissed] = useState(false);
  const findings = useRead("findings", {}).data?.findings;
  const lostFinding = ![null, "none"].includes(view.finding) && findings && !findingWithId(findings, view.finding);
  const parts = [
    ...ignored.map((part) => cutMiddle(part, 80)),
    ...(lostFinding ? ["a finding that is not there"] : []),
  ];
  if (dismissed || parts.length === 0) return null;
  return (
    <Notice tone="warning" onDismiss={() => setDismissed(true)}>
      Part of this link does not apply: {parts.join("; ")}. The rest is shown.
    </Notice>
  );
}
