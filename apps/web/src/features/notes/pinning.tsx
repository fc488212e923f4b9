import type { Note } from "@klogline/parser/model/api/incidents";
import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { useIncident } from "../../api/incident.ts";
import { useNotes } from "../../api/notes.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { flash } from "../../ui/flash.tsx";
import { Tooltip } from "../../ui/tooltip.tsx";
import { useShortcut } from "../../ui/use-shortcut.ts";
import { useView } from "../../view-state/use-view.tsx";
import { type Pinned, startDraft } from "./drafts.ts";

/** What is selected, and so could be pinned. An open end of the range is the incident's. */
function useSelection(): Record<"entry" | "range", Pinned | null> {
  const { entry, from, to } = useView().view;
  const whole = useIncident().incident.summary?.range;
  const [fromUs, toUs] = [from ?? whole?.fromUs, to ?? whole?.toUs];
  const hasRange = (from ?? to) !== null && fromUs !== undefined && toUs !== undefined;
  return { entry: entry === null ? null : { entry }, range: hasRange ? { range: { fromUs, toUs } } : null };
}

/** Pinning what is pinned already opens its note. */
function usePinDialog(pinned: Pinned | null): { note: Note | undefined; open: () => void } {
  const incident = useIncident();
  const note = useNotes().data?.find(({ entry, fromUs, toUs }) =>
    entry === null ? fromUs === pinned?.range?.fromUs && toUs === pinned.range.toUs : entry === pinned?.entry,
  );
  return { note, open: () => pinned && startDraft(incident, pinned, note) };
}

/** `p` pins the selected entry or, without one, the selected range. */
export function PinShortcut(): ReactNode {
  const { readOnly } = useIncident();
  const { entry, range } = useSelection();
  const { open } = usePinDialog(entry ?? range);
  useShortcut("p", () => {
    if (readOnly) flash("This link is read-only");
    else if (entry ?? range) open();
    else flash("Select an entry or a range to pin");
  });
  return null;
}

/** Nothing, unless one is selected and the reader may write. */
export function PinButton({ what, compact = false }: { what: "entry" | "range"; compact?: boolean }): ReactNode {
  const { readOnly } = useIncident();
  const selection = useSelection();
  const { note, open } = usePinDialog(selection[what]);
  if (readOnly || !selection[what]) return null;
  const purpose = note ? "Edit its note" : `Pin the selected ${what}, with a note`;
  const shortcut = what === "entry" || !selection.entry ? "p" : undefined;
  const icon = <Pin fill={note ? "currentColor" : "none"} />;
  return compact ? (
    <IconButton label={purpose} shortcut={shortcut} onClick={open}>
      {icon}
    </IconButton>
  ) : (
    <Tooltip text={purpose} shortcut={shortcut}>
      <Button variant="quiet" onClick={open}>
        {icon} {note ? "Pinned" : what === "entry" ? "Pin" : "Pin the range"}
      </Button>
    </Tooltip>
  );
}
