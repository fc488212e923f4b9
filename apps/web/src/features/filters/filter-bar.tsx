import type { ReactNode } from "react";
import { useIncident } from "../../api/incident.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Dimmed } from "../../ui/panel-state.tsx";
import { Switch } from "../../ui/switch.tsx";
import { filtersByResource, hasFilters, NO_FILTERS } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import { Chips } from "./chips.tsx";
import { FacetPicker } from "./facet-picker.tsx";
import styles from "./filter-bar.module.css";
import { SearchBox } from "./search-box.tsx";
import { TimePicker } from "./time-picker.tsx";

const FACETS = ["node", "pod", "volume", "namespace", "component", "level"] as const;

export function FilterBar(): ReactNode {
  const { view, update } = useView();
  const { summary } = useIncident().incident;
  return (
    <section className={styles.bar} aria-label="Filters">
      <SearchBox />
      <div className={styles.filters}>
        {FACETS.map((facet) => (
          <FacetPicker key={facet} facet={facet} />
        ))}
        {summary?.range && <TimePicker whole={summary.range} />}
        <Chips />
        {filtersByResource(view) && (
          <Switch
            checked={view.related}
            onChange={(related) => update({ related })}
            title="Also match a node's pods and volumes, and a pod's containers and volumes, while they were there"
          >
            Related
          </Switch>
        )}
        {hasFilters(view) && (
          <Button variant="quiet" className={styles.add} onClick={() => update({ ...NO_FILTERS, context: false })}>
            Clear
          </Button>
        )}
      </div>
      <MatchCount all={summary?.entries ?? 0} />
    </section>
  );
}

function MatchCount({ all }: { all: number }): ReactNode {
  const { view, filters } = useView();
  const filtered = hasFilters(view);
  const { data, isPlaceholderData, isError } = useRead("entries", filtered ? { ...filters, limit: 1 } : null);
  const matches = data && !isError ? formatCount(data.total) : "…";
  return (
    <Dimmed when={isPlaceholderData}>
      <output className={styles.count} aria-label="Matching entries">
        {filtered && (
          <>
            <strong>{matches}</strong> of{" "}
          </>
        )}
        {countOf(all, "entry", "entries")}
      </output>
    </Dimmed>
  );
}
