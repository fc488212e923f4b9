import { FACETS } from "@klogline/parser/model/filter-names";
import { formatDuration } from "@klogline/parser/model/time";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { cutMiddle } from "../../ui/names.ts";
import { formatRange, formatTime } from "../../ui/time-format.ts";
import { Tooltip } from "../../ui/tooltip.tsx";
import { useFilterWording } from "../../view-state/filter-wording.ts";
import { type ChosenFilter, chosenFilters, withFilter } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { View } from "../../view-state/view.ts";
import styles from "./filter-bar.module.css";
import { searchedBy } from "./search-box.tsx";

const LONGEST_VALUE = 36;

export function Chips(): ReactNode {
  const { view, update } = useView();
  const range = rangeText(view);
  const searched = searchedBy(view);
  return (
    <>
      {chosenFilters(view)
        .filter(({ name, value }) => name !== searched || value !== view[name][0])
        .map((filter) => (
          <ValueChip key={`${filter.mode} ${filter.name} ${filter.value}`} filter={filter} />
        ))}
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

function ValueChip({ filter }: { filter: ChosenFilter }): ReactNode {
  const { view, update } = useView();
  const { name, value, mode, isAlternative } = filter;
  // An entry has one level and is about few nodes, so two of what a picker offers are alternatives.
  const including = FACETS.some((facet) => facet === name) ? "or" : "include";
  return (
    <>
      {isAlternative && <span className={styles.or}>or</span>}
      <Chip
        {...useFilterWording(filter)}
        excluding={mode === "exclude"}
        onInvert={() => update(withFilter(view, name, value, mode === "include" ? "exclude" : including))}
        onRemove={() => update(withFilter(view, name, value, null))}
      />
    </>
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
