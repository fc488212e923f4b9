import type { ObjectChangeList, ObjectChangesQuery } from "@klogline/parser/model/api/object-changes";
import type { ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Notice } from "../../ui/notice.tsx";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { PAGE_ROWS } from "../../ui/scroll-scale.ts";
import { Switch } from "../../ui/switch.tsx";
import { pageOf, VirtualList, WaitingRow } from "../../ui/virtual-list.tsx";
import { hasFilters, NO_FILTERS } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import { ChangeDetails } from "./change-details.tsx";
import { ChangeItem } from "./change-item.tsx";
import styles from "./changes.module.css";

const ROW_PX = 29;

function useChangesQuery(): ObjectChangesQuery {
  const { view, filters } = useView();
  return { ...filters, routine: view.routine || undefined };
}

/** For the tab's label. */
export function ChangeCount(): ReactNode {
  const { data } = useRead("object-changes", { ...useChangesQuery(), limit: 0 });
  return data && data.captured > 0 && formatCount(data.total);
}

export function ChangeTools(): ReactNode {
  const { view, update } = useView();
  const { data } = useRead("object-changes", { ...useChangesQuery(), limit: 0 });
  return (
    <Switch
      checked={view.routine}
      onChange={(routine) => update({ routine })}
      title="Also list status updates, controllers' daily work, dry runs, and writes that changed nothing"
    >
      Routine writes {data && formatCount(data.routine)}
    </Switch>
  );
}

export function ChangesPanel(): ReactNode {
  const { view, update } = useView();
  const query = useChangesQuery();
  const read = useRead("object-changes", { ...query, ...pageOf(0) });
  const located = useRead("object-changes", view.change === null ? null : { ...query, locate: view.change, limit: 0 });
  const position = located.isPlaceholderData ? undefined : located.data?.position;
  if (view.change !== null && position === null) {
    return (
      <div className={styles.panel}>
        <Notice>
          The list does not hold the selected change.{" "}
          <Button variant="link" onClick={() => update({ change: null })}>
            Show the list
          </Button>
        </Notice>
        <div className={styles.alone}>
          <ChangeDetails id={view.change} />
        </div>
      </div>
    );
  }
  return (
    <Answer read={read} what="the changes">
      {(list) =>
        list.total === 0 ? (
          <NoChanges list={list} />
        ) : (
          <div className={styles.panel}>
            <VirtualList
              label="Changes"
              count={list.total}
              rowPx={ROW_PX}
              reveal={position ?? undefined}
              revealAt="start"
            >
              {(index) => <PagedChange query={query} index={index} />}
            </VirtualList>
          </div>
        )
      }
    </Answer>
  );
}

function PagedChange({ query, index }: { query: ObjectChangesQuery; index: number }): ReactNode {
  const read = useRead("object-changes", { ...query, ...pageOf(index) });
  const change = read.data?.changes[index % PAGE_ROWS];
  return change ? <ChangeItem change={change} /> : <WaitingRow read={read} rowPx={ROW_PX} />;
}

function NoChanges({ list: { captured, routine } }: { list: ObjectChangeList }): ReactNode {
  const { view, update } = useView();
  if (captured === 0) {
    return (
      <Empty title="Nothing in this incident shows a change to an object">
        <p>
          Add the API server's audit log, a second snapshot, or <code>kubectl get replicasets,events -A -o yaml</code>.
        </p>
      </Empty>
    );
  }
  return (
    <Empty title={hasFilters(view) ? "No change under these filters" : "There are only routine writes"}>
      {hasFilters(view) && <Button onClick={() => update(NO_FILTERS)}>Clear the filters</Button>}
      {routine > 0 && (
        <Button onClick={() => update({ routine: true })}>
          Show {countOf(routine, "routine write", "routine writes")}
        </Button>
      )}
    </Empty>
  );
}
