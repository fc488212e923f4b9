import type { ReactNode } from "react";

/** The header's buttons that act on the whole incident, with their dialogs. */
export function HeaderActions(): ReactNode {
  return null;
}
