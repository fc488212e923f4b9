import type { ClusterRow } from "@klogline/parser/model/api/groups";
import type { ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Answer } from "../../ui/panel-state.tsx";
import { useScreenSize } from "../../ui/use-screen-size.ts";
import { useComparison } from "../../view-state/baseline.ts";
import { ResourceButton } from "../../view-state/links.tsx";
import { useView } from "../../view-state/use-view.tsx";
import { GroupList, NoGroups, useOpening } from "./group-list.tsx";
import { GroupRow, type Opening } from "./group-row.tsx";
import styles from "./groups.module.css";

const ROW_PX = 53;
const SHOWN_RESOURCES = { phone: 1, narrow: 3, wide: 3 };
const SHOWN_PATTERNS = 20;

export function ClustersPanel(): ReactNode {
  return (
    <GroupList
      name="clusters"
      label="Error clusters"
      heading="Cause"
      rowPx={ROW_PX}
      rowsOf={(page) => page.clusters}
      empty={<NoGroups what="error clusters" otherwise="No entry reads as a failure." />}
    >
      {(cluster, opening) => <Cluster key={cluster.id} cluster={cluster} opening={opening} />}
    </GroupList>
  );
}

function Cluster({ cluster, opening }: { cluster: ClusterRow; opening: Opening }): ReactNode {
  const shown = SHOWN_RESOURCES[useScreenSize()];
  const resources = opening.isOpen(cluster.id) ? cluster.resources : cluster.resources.slice(0, shown);
  const more = cluster.resourceCount - resources.length;
  const caption = (
    <>
      <span>{countOf(cluster.patterns, "pattern")}</span>
      {resources.map((resource) => (
        <ResourceButton key={resource.id} resource={resource} />
      ))}
      {more > 0 && <span>+{formatCount(more)} more</span>}
    </>
  );
  return (
    <GroupRow
      kind="cluster"
      group={cluster}
      opening={opening}
      narrowing={{ cluster: [cluster.id] }}
      mark={<BackgroundMark id={cluster.id} />}
      caption={caption}
    >
      <ClusterPatterns id={cluster.id} />
    </GroupRow>
  );
}

function BackgroundMark({ id }: { id: string }): ReactNode {
  const error = useComparison().data?.backgroundErrors.find((each) => each.id === id);
  if (!error) return null;
  return (
    <span
      className={styles.growth}
      title={`The baseline has it too: ${countOf(error.baselineEntries, "entry", "entries")}`}
    >
      background
    </span>
  );
}

function ClusterPatterns({ id }: { id: string }): ReactNode {
  const { view, filters, update } = useView();
  const read = useRead("patterns", { ...filters, cluster: id, sort: view.sort, limit: SHOWN_PATTERNS, examples: true });
  const opening = useOpening();
  return (
    <Answer read={read} what="its patterns">
      {({ patterns, total }) => (
        <ul className={styles.nested} aria-label="Its patterns">
          {patterns.map((pattern) => (
            <li key={pattern.id}>
              <GroupRow
                kind="pattern"
                group={pattern}
                opening={opening}
                narrowing={{ cluster: [id], pattern: [pattern.id] }}
              />
            </li>
          ))}
          {total > patterns.length && (
            <li className={styles.ways}>
              <Button onClick={() => update({ cluster: [id], tab: "patterns" })}>
                Show all {formatCount(total)} patterns
              </Button>
            </li>
          )}
        </ul>
      )}
    </Answer>
  );
}
