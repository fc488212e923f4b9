import type { ReactNode } from "react";

/** What other features offer for the selected entry, among the buttons of its details. */
export function EntryActions(): ReactNode {
  return null;
}
