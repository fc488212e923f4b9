import type { ReactNode } from "react";
import { PinButton } from "../features/notes/pinning.tsx";

/** What other features offer for the selected entry, among the buttons of its details. */
export function EntryActions(): ReactNode {
  return <PinButton what="entry" />;
}
