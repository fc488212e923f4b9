import { formatDuration } from "@klogline/parser/model/time";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { cutMiddle, qualifiedName } from "../../ui/names.ts";
import { formatRange, formatTime } from "../../ui/time-format.ts";
import { Tooltip } from "../../ui/tooltip.tsx";
import { EXCLUDING, FILTER_NAMES, type FilterMode, type FilterName, withFilter } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { View } from "../../view-state/view.ts";
import styles from "./filter-bar.module.css";
import { searchedBy } from "./search-box.tsx";

const LONGEST_VALUE = 36;

export function Chips(): ReactNode {
  const { view, update } = useView();
  const range = rangeText(view);
  return (
    <>
      {FILTER_NAMES.flatMap((name) => [
        ...view[name]
          .slice(searchedBy(view) === name ? 1 : 0)
          .map((value) => <ValueChip key={`${name} ${value}`} name={name} value={value} mode="include" />),
        ...view[EXCLUDING[name]].map((value) => (
          <ValueChip key={`not ${name} ${value}`} name={name} value={value} mode="exclude" />
        )),
      ])}
      {view.failing && <Chip kind="only" text="failing" onRemove={() => update({ failing: false })} />}
      {range && <Chip kind="time" text={range} whole onRemove={() => update({ from: null, to: null })} />}
    </>
  );
}

function rangeText({ from, to, zone }: View): string | null {
  if (from === null) return to === null ? null : `before ${formatTime(to, zone, { date: true })}`;
  if (to === null) return `from ${formatTime(from, zone, { date: true })}`;
  return `${formatRange({ fromUs: from, toUs: to }, zone)} (${formatDuration(to - from)})`;
}

/** What people call a filter and its value. Ids are looked up, and stand for themselves until then. */
function useWording(name: FilterName, value: string): { kind: string; text: string } {
  const resource = useRead("resource", name === "resource" ? { resource: value } : null).data;
  const pattern = useRead("patterns", name === "pattern" ? { pattern: value, limit: 1 } : null).data?.patterns[0];
  const cluster = useRead("clusters", name === "cluster" ? { cluster: value, limit: 1 } : null).data?.clusters[0];
  const file = useRead("text", name === "file" ? { file: Number(value), limit: 1 } : null).data?.file;
  if (resource) return { kind: resource.kind, text: qualifiedName(resource) };
  return { kind: name === "q" ? "text" : name, text: pattern?.template ?? cluster?.cause ?? file ?? value };
}

function ValueChip({ name, value, mode }: { name: FilterName; value: string; mode: FilterMode }): ReactNode {
  const { view, update } = useView();
  const { kind, text } = useWording(name, value);
  return (
    <Chip
      kind={mode === "exclude" ? `not ${kind}` : kind}
      text={text}
      excluding={mode === "exclude"}
      onInvert={() => update(withFilter(view, name, value, mode === "include" ? "exclude" : "include"))}
      onRemove={() => update(withFilter(view, name, value, null))}
    />
  );
}

interface ChipProps {
  kind: string;
  text: string;
  /** The text is never shortened. */
  whole?: boolean;
  excluding?: boolean;
  onInvert?: () => void;
  onRemove: () => void;
}

function Chip({ kind, text, whole, excluding = false, onInvert, onRemove }: ChipProps): ReactNode {
  const label = (
    <>
      <span className={styles.chipKind}>{kind}:</span> {whole ? text : cutMiddle(text, LONGEST_VALUE)}
    </>
  );
  return (
    <span className={styles.chip} data-excluding={excluding}>
      {onInvert ? (
        <Tooltip text={`${cutMiddle(text, 300)}. Click to ${excluding ? "include" : "exclude"} it instead.`}>
          <button type="button" onClick={onInvert}>
            {label}
          </button>
        </Tooltip>
      ) : (
        <span>{label}</span>
      )}
      <button type="button" aria-label={`Remove ${kind}: ${text}`} onClick={onRemove}>
        <X />
      </button>
    </span>
  );
}
