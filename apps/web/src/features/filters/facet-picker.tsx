import type { Facet } from "@klogline/parser/model/api/groups";
import { Check, CircleMinus, Plus } from "lucide-react";
import { type ReactNode, type SyntheticEvent, useRef, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { formatCount } from "../../ui/counts.ts";
import { shortenNames } from "../../ui/names.ts";
import { Failed } from "../../ui/panel-state.tsx";
import { Picker, PickerItem } from "../../ui/picker.tsx";
import { Popover } from "../../ui/popover.tsx";
import { useScreenSize } from "../../ui/use-screen-size.ts";
import { apiFilters, changed, modeOf, withFilter } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./filter-bar.module.css";

const LONGEST_NAME = { phone: 26, narrow: 48, wide: 48 };

export function FacetPicker({ facet }: { facet: Facet }): ReactNode {
  const trigger = (
    <Button variant="quiet" className={styles.add} aria-label={`Filter by ${facet}`}>
      <Plus /> {facet.charAt(0).toUpperCase() + facet.slice(1)}
    </Button>
  );
  return (
    <Popover label={`Filter by ${facet}`} trigger={trigger}>
      {(close) => <FacetValues facet={facet} onChosen={close} />}
    </Popover>
  );
}

function FacetValues({ facet, onChosen }: { facet: Facet; onChosen: () => void }): ReactNode {
  const { view, update } = useView();
  const [search, setSearch] = useState("");
  const wanted = search.trim();
  // Counted under the switches that choosing a value will turn on, such as Related.
  const filters = apiFilters(changed(view, { [facet]: ["any"] }));
  const { data, error, isPlaceholderData } = useRead("facets", {
    ...filters,
    [facet]: view[facet],
    facet,
    search: wanted || undefined,
  });
  // Until the answer comes, the old list is narrowed here, so that a quick Enter cannot choose what was not typed.
  const values = (data?.values ?? []).filter(
    ({ label }) => !isPlaceholderData || label.toLowerCase().includes(wanted.toLowerCase()),
  );
  const short = shortenNames(
    values.map(({ label }) => label),
    LONGEST_NAME[useScreenSize()],
  );

  // cmdk does not pass on the event that chose an item.
  const excluding = useRef(false);
  function noteIntent(event: SyntheticEvent & { shiftKey: boolean }): void {
    excluding.current = event.shiftKey || (event.target as Element).closest(`.${styles.exclude}`) !== null;
  }

  function choose(value: string): void {
    const [mode, step] = excluding.current ? (["exclude", "exclude"] as const) : (["include", "or"] as const);
    update({ ...withFilter(view, facet, value, modeOf(view, facet, value) === mode ? null : step), context: false });
    onChosen();
  }

  function footer(): string {
    if (!data) return "Loading…";
    if (data.total === 0) return `No ${facet} has matching entries.`;
    const more =
      data.total > data.values.length ? ` ${data.values.length} of ${formatCount(data.total)} are listed.` : "";
    const enter = view[facet].length > 0 ? `adds another ${facet} to the chosen` : "includes";
    return `Enter ${enter}, Shift+Enter excludes.${more}`;
  }

  if (error) return <Failed what="the values" error={error} />;
  return (
    <div className={styles.facet} onClickCapture={noteIntent} onKeyDownCapture={noteIntent}>
      <Picker label={`Find a ${facet}`} search={search} onSearch={setSearch} footer={footer()}>
        {values.map(({ value, label, added, ...alone }) => (
          <PickerItem key={value} value={value} onSelect={() => choose(value)}>
            <span className={styles.facetName} title={label} data-mode={modeOf(view, facet, value)}>
              {short.get(label)} {modeOf(view, facet, value) === "include" && <Check />}
            </span>
            {added && modeOf(view, facet, value) === null ? <Counts {...added} sign="+" /> : <Counts {...alone} />}
            <span className={styles.exclude} title="Exclude">
              <CircleMinus />
            </span>
          </PickerItem>
        ))}
      </Picker>
    </div>
  );
}

function Counts({ entries, failing, sign = "" }: { entries: number; failing: number; sign?: string }): ReactNode {
  return (
    <>
      {failing > 0 && <span className={styles.failing}>{sign + formatCount(failing)} failing</span>}
      <span className={styles.entries}>{sign + formatCount(entries)}</span>
    </>
  );
}
