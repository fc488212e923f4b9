import type { ObjectList, ObjectsQuery } from "@klogline/parser/model/api/objects";
import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { formatCount } from "../../ui/counts.ts";
import { Notice } from "../../ui/notice.tsx";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { Switch } from "../../ui/switch.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { useTypedText } from "../../ui/use-typed-text.ts";
import { pageOf } from "../../ui/virtual-list.tsx";
import { hasFilters, NO_FILTERS } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import { ObjectTable } from "./object-table.tsx";
import styles from "./objects.module.css";

export function ObjectTools(): ReactNode {
  const { view, update } = useView();
  const [text, setText] = useTypedText(view.objectSearch, (objectSearch) =>
    update({ objectSearch }, { gesture: "object-search" }),
  );
  return (
    <div className={styles.tools}>
      <Switch
        checked={view.objectsGone}
        onChange={(objectsGone) => update({ objectsGone })}
        title="Also list the objects that were deleted, or never made"
      >
        Deleted
      </Switch>
      <input
        type="search"
        aria-label="Find an object"
        placeholder="Name, label or status"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </div>
  );
}

export function ObjectsPanel(): ReactNode {
  const { view, filters } = useView();
  const query: ObjectsQuery = {
    ...filters,
    kind: view.objectKind || undefined,
    search: view.objectSearch || undefined,
    gone: view.objectsGone || undefined,
    sort: view.objectSort.replace(/^-/, "") || undefined,
    descending: view.objectSort.startsWith("-") || undefined,
  };
  const read = useRead("objects", { ...query, ...pageOf(0) });
  return (
    <Answer read={read} what="the objects">
      {(list) =>
        list.captured === 0 ? (
          <Empty title="This incident has no Kubernetes objects">
            <p>
              Add the output of <code>kubectl get all,nodes,pv,pvc -A -o yaml</code>, a support bundle or an audit log.
            </p>
          </Empty>
        ) : (
          <div className={styles.panel}>
            <div className={styles.sides}>
              <Kinds kinds={list.kinds} />
              <div className={styles.list}>
                {list.atUs !== null && (
                  <Notice>
                    As at {formatTime(list.atUs + 1, view.zone, { date: true })}, the end of the range. An object with
                    no recorded change since then is shown as it was captured.
                  </Notice>
                )}
                {list.total === 0 ? (
                  <NoMatch />
                ) : (
                  <ObjectTable key={JSON.stringify([query.kind, query.search, filters])} query={query} list={list} />
                )}
              </div>
            </div>
          </div>
        )
      }
    </Answer>
  );
}

/** Within the list of kinds alone: `scrollIntoView` would also move the page on a phone. */
function bringIntoSight(button: HTMLElement | null): void {
  if (!button) return;
  const list = button.parentElement!;
  const [own, outer] = [button.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollBy(Math.max(0, own.right - outer.right), Math.max(0, own.bottom - outer.bottom));
}

/** The kinds with unhealthy objects come first. */
function Kinds({ kinds }: Pick<ObjectList, "kinds">): ReactNode {
  const { view, update } = useView();
  const sum = (of: "total" | "unhealthy"): number => kinds.reduce((count, each) => count + each[of], 0);
  const isListed = view.objectKind === "" || kinds.some(({ kind }) => kind === view.objectKind);
  const choices = [
    { kind: "", total: sum("total"), unhealthy: sum("unhealthy") },
    ...(isListed ? [] : [{ kind: view.objectKind, total: 0, unhealthy: 0 }]),
    ...kinds.toSorted((a, b) => Math.sign(b.unhealthy) - Math.sign(a.unhealthy)),
  ];
  return (
    <nav className={styles.kinds} aria-label="Kinds">
      {choices.map(({ kind, total, unhealthy }) => (
        <button
          key={kind}
          type="button"
          className={styles.kind}
          title={kind}
          ref={view.objectKind === kind ? bringIntoSight : undefined}
          aria-pressed={view.objectKind === kind}
          onClick={() => update({ objectKind: kind, objectSort: "" })}
        >
          <span className={styles.kindName}>{kind || "All kinds"}</span>{" "}
          {unhealthy > 0 && (
            <span className={styles.trouble}>
              <TriangleAlert role="img" aria-label="unhealthy" /> {formatCount(unhealthy)}
            </span>
          )}{" "}
          <span className={styles.muted}>{formatCount(total)}</span>
        </button>
      ))}
    </nav>
  );
}

function NoMatch(): ReactNode {
  const { view, update } = useView();
  const isNarrowed = hasFilters(view) || view.objectSearch !== "" || view.objectKind !== "";
  return (
    <Empty title={isNarrowed ? "No object matches" : "Every object in this incident was deleted, or never made"}>
      {isNarrowed ? (
        <Button onClick={() => update({ ...NO_FILTERS, objectSearch: "", objectKind: "" })}>Clear the filters</Button>
      ) : (
        <Button onClick={() => update({ objectsGone: true })}>Show them</Button>
      )}
    </Empty>
  );
}
