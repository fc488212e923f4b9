import { StickyNote } from "lucide-react";
import type { ReactNode } from "react";
import { useNotes } from "../../api/notes.ts";
import { EvidenceNumber } from "../../ui/evidence-number.tsx";
import { cutMiddle } from "../../ui/names.ts";
import { formatRange, formatTime } from "../../ui/time-format.ts";
import { Tooltip } from "../../ui/tooltip.tsx";
import { showEntry, showTime } from "../../view-state/steps.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { contains, extentOf, spread, type TimeScale, xOf } from "./time-scale.ts";
import styles from "./timeline.module.css";

const MARKER_PX = 20;

/** The chosen finding's span, with its evidence by number. */
export function FindingLane({ scale }: { scale: TimeScale }): ReactNode {
  const { view, update } = useView();
  const { finding } = useFinding();
  if (!finding) return null;
  const extent = extentOf(scale, finding);
  const evidence = finding.evidence
    .map((citation, index) => ({ ...citation, number: index + 1, xPx: xOf(scale, citation.timeUs) }))
    .filter(({ timeUs }) => contains(scale, timeUs))
    .sort((a, b) => a.timeUs - b.timeUs);
  const lefts = spread(
    evidence.map(({ xPx }) => xPx),
    MARKER_PX,
    scale.widthPx,
  );
  return (
    <div className={styles.row} data-row="finding">
      <div className={styles.label} title={finding.title}>
        <span>Finding and evidence</span>
      </div>
      <div className={styles.plot}>
        {extent && <div className={styles.span} style={extent} />}
        <svg className={styles.leaders} width={scale.widthPx} height={28} aria-hidden="true">
          <path d={evidence.map(({ xPx }, index) => `M${lefts[index]} 18L${xPx} 25v3`).join("")} />
        </svg>
        {evidence.map(({ entry, number, caption, inferred, timeUs }, index) => (
          <Tooltip key={number} text={`${formatTime(timeUs, view.zone)} ${caption}`}>
            <button
              type="button"
              className={styles.marker}
              style={{ left: lefts[index] }}
              aria-label={`Evidence ${number}: ${caption}`}
              aria-current={view.entry === entry}
              onClick={() => update(showEntry(entry))}
            >
              <EvidenceNumber number={number} inferred={inferred} />
            </button>
          </Tooltip>
        ))}
      </div>
    </div>
  );
}

export function NotesLane({ scale }: { scale: TimeScale }): ReactNode {
  const { view, update } = useView();
  const all = useNotes().data ?? [];
  if (all.length === 0) return null;
  const notes = all
    .flatMap((note) => {
      const extent = extentOf(scale, note);
      return extent ? [{ ...note, extent, words: cutMiddle(note.text || note.message || "Pinned range", 300) }] : [];
    })
    .sort((a, b) => a.fromUs - b.fromUs);
  const lefts = spread(
    notes.map(({ extent }) => extent.left),
    MARKER_PX,
    scale.widthPx,
  );
  return (
    <div className={styles.row} data-row="notes">
      <div className={styles.label}>
        <span>Notes</span>
      </div>
      <div className={styles.plot}>
        {notes.map(
          ({ id, entry, extent }) => entry === null && <div key={id} className={styles.span} style={extent} />,
        )}
        {notes.map((note, index) => (
          <Tooltip key={note.id} text={`${formatRange(note, view.zone)} ${note.words}`}>
            <button
              type="button"
              className={styles.note}
              style={{ left: lefts[index], maxWidth: (lefts[index + 1] ?? scale.widthPx + 10) - lefts[index]! }}
              aria-label={`Note: ${note.words}`}
              onClick={() => update(note.entry === null ? showTime(note.fromUs) : showEntry(note.entry))}
            >
              <StickyNote /> <span>{note.words}</span>
            </button>
          </Tooltip>
        ))}
      </div>
    </div>
  );
}
