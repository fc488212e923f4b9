import type { GroupsQuery } from "@klogline/parser/model/api/groups";
import type { ReadAnswer } from "@klogline/parser/model/api/reads";
import { ArrowDown, ArrowUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { formatCount } from "../../ui/counts.ts";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { PAGE_ROWS } from "../../ui/scroll-scale.ts";
import { pageOf, VirtualList, WaitingRow } from "../../ui/virtual-list.tsx";
import { hasFilters, NO_FILTERS } from "../../view-state/filters.ts";
import { toggled } from "../../view-state/steps.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { View } from "../../view-state/view.ts";
import type { Opening } from "./group-row.tsx";
import styles from "./groups.module.css";

type GroupRead = "clusters" | "patterns" | "changes";

export function useOpening(): Opening {
  const [ids, setIds] = useState<string[]>([]);
  return { isOpen: (id) => ids.includes(id), toggle: (id) => setIds(toggled(ids, id)) };
}

/** For a tab's label. */
export function GroupCount({ name }: { name: GroupRead }): ReactNode {
  const { filters } = useView();
  const applies = name !== "changes" || (filters.from ?? filters.to) !== undefined;
  const { data } = useRead(name, applies ? { ...filters, limit: 0 } : null);
  return data && formatCount(data.total);
}

interface GroupListProps<Name extends GroupRead, Row> {
  name: Name;
  /** As in "Error clusters". */
  label: string;
  /** Of the first column. */
  heading: string;
  rowPx: number;
  rowsOf: (page: ReadAnswer<Name>) => Row[];
  empty: ReactNode;
  children: (row: Row, opening: Opening) => ReactNode;
}

export function GroupList<Name extends GroupRead, Row>(props: GroupListProps<Name, Row>): ReactNode {
  const { name, label, heading, rowPx, empty } = props;
  const { view, filters } = useView();
  const query: GroupsQuery = { ...filters, sort: view.sort, examples: true };
  const read = useRead<GroupRead>(name, { ...query, ...pageOf(0) });
  const opening = useOpening();
  const showsDays = useShowsDays();
  return (
    <Answer read={read} what={`the ${label.toLowerCase()}`}>
      {({ total }) =>
        total === 0 ? (
          empty
        ) : (
          <div className={styles.list} data-days={showsDays}>
            <div className={styles.head}>
              <span>{heading}</span>
              <SortButton sort="count">Count</SortButton>
              <SortButton sort="burst">Burst</SortButton>
              <SortButton sort="first">First seen</SortButton>
              <span className={styles.last}>Last seen</span>
            </div>
            <VirtualList key={view.sort} label={label} count={total} rowPx={rowPx}>
              {(index) => <PagedGroup list={props} query={query} index={index} opening={opening} />}
            </VirtualList>
          </div>
        )
      }
    </Answer>
  );
}

interface PagedGroupProps<Name extends GroupRead, Row> {
  list: GroupListProps<Name, Row>;
  query: GroupsQuery;
  index: number;
  opening: Opening;
}

function PagedGroup<Name extends GroupRead, Row>({
  list,
  query,
  index,
  opening,
}: PagedGroupProps<Name, Row>): ReactNode {
  const read = useRead<GroupRead>(list.name, { ...query, ...pageOf(index) });
  const row = read.data && list.rowsOf(read.data as ReadAnswer<Name>)[index % PAGE_ROWS];
  return row ? list.children(row, opening) : <WaitingRow read={read} rowPx={list.rowPx} />;
}

const SORT_TITLES = {
  count: "Most entries first",
  burst: "The most sudden first: how far the busiest moment stands above a steady rate",
  first: "The earliest first",
};

function SortButton({ sort, children }: { sort: View["sort"]; children: string }): ReactNode {
  const { view, update } = useView();
  const chosen = view.sort === sort;
  return (
    <button
      type="button"
      data-sort={sort}
      aria-label={`Sort by ${children.toLowerCase()}`}
      aria-pressed={chosen}
      title={SORT_TITLES[sort]}
      onClick={() => update({ sort })}
    >
      {children} {chosen && (sort === "first" ? <ArrowUp /> : <ArrowDown />)}
    </button>
  );
}

/** Says whether the filters or the logs are why there is nothing. */
export function NoGroups({ what, otherwise }: { what: string; otherwise: string }): ReactNode {
  const { view, update } = useView();
  if (!hasFilters(view)) return <Empty title={`No ${what}`}>{otherwise}</Empty>;
  return (
    <Empty title={`No ${what} under these filters`}>
      <Button onClick={() => update(NO_FILTERS)}>Clear the filters</Button>
    </Empty>
  );
}
