import type { CallEdge, CallMap as Calls, CallsQuery } from "@klogline/parser/model/api/calls";
import { lazy, type ReactNode, Suspense, useMemo } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Answer, Empty, Loading } from "../../ui/panel-state.tsx";
import { Switch } from "../../ui/switch.tsx";
import { hasFilters, NO_FILTERS } from "../../view-state/filters.ts";
import { showFinding } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./calls.module.css";
import { describeEdge, type Nodes, showLinesOf, toneOf } from "./edges.ts";

const CallMap = lazy(() => import("./call-map.tsx"));

/** A map with more edges opens with only the failed ones. */
const MOST_AT_A_GLANCE = 25;

/** The filter that an edge has set does not narrow the map itself, so that another edge can be picked. */
function useQuery(): CallsQuery {
  return { ...useView().filters, call: undefined };
}

function useOnlyFailed(calls: Calls | undefined): boolean {
  const { view } = useView();
  if (!calls || calls.failing === 0) return false;
  return view.callsShown === "auto" ? calls.total > MOST_AT_A_GLANCE : view.callsShown === "failed";
}

/** For the tab's label: the edges with failed calls. */
export function FailedCallCount(): ReactNode {
  const failing = useRead("calls", { ...useQuery(), limit: 0 }).data?.failing;
  return failing ? formatCount(failing) : null;
}

export function CallTools(): ReactNode {
  const { update } = useView();
  const { data } = useRead("calls", useQuery());
  const onlyFailed = useOnlyFailed(data);
  if (!data || data.failing === 0 || data.failing === data.total) return null;
  return (
    <Switch checked={onlyFailed} onChange={(checked) => update({ callsShown: checked ? "failed" : "all" })}>
      Only failed calls
    </Switch>
  );
}

export function CallsPanel(): ReactNode {
  const read = useRead("calls", useQuery());
  return (
    <Answer read={read} what="the calls">
      {(calls) => (calls.total === 0 ? <NoCalls /> : <MapAndList calls={calls} />)}
    </Answer>
  );
}

function NoCalls(): ReactNode {
  const { view, update } = useView();
  if (!hasFilters(view)) {
    return <Empty title="No calls">No error, access line or setting says that one program calls another.</Empty>;
  }
  return (
    <Empty title="No calls under these filters">
      <Button onClick={() => update(NO_FILTERS)}>Clear the filters</Button>
    </Empty>
  );
}

function MapAndList({ calls }: { calls: Calls }): ReactNode {
  const onlyFailed = useOnlyFailed(calls);
  const nodes = useMemo(() => new Map(calls.nodes.map((node) => [node.id, node])), [calls]);
  const edges = useMemo(() => calls.edges.filter(({ failed }) => failed > 0 || !onlyFailed), [calls, onlyFailed]);
  const leftOut = (onlyFailed ? calls.failing : calls.total) - edges.length;
  return (
    <div className={styles.panel}>
      <div className={styles.parts}>
        <Suspense fallback={<Loading what="the map" />}>
          <CallMap nodes={nodes} edges={edges} />
        </Suspense>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
        <section className={styles.list} aria-label="List of calls" tabIndex={0}>
          <ul>
            {edges.map((edge) => (
              <CallRow key={edge.id} edge={edge} nodes={nodes} />
            ))}
          </ul>
          {leftOut > 0 && (
            <p>{countOf(leftOut, "more edge is", "more edges are")} left out. Filter by namespace to see them.</p>
          )}
        </section>
      </div>
    </div>
  );
}

function CallRow({ edge, nodes }: { edge: CallEdge; nodes: Nodes }): ReactNode {
  const { update } = useView();
  const { from, to, entries, failed, reason, finding } = edge;
  const ends = `${nodes.get(from)!.name} → ${nodes.get(to)!.name}`;
  const counted =
    failed > 0 && failed < entries ? `${formatCount(failed)} of ${formatCount(entries)}` : formatCount(entries);
  return (
    <li data-tone={toneOf(edge)}>
      <span className={styles.ends}>{ends}</span>
      <span className={styles.outcome}>
        {entries === 0 ? (
          "Configured, with no call logged"
        ) : (
          <Button
            variant="link"
            title={`${describeEdge(edge, nodes)}. Show the lines`}
            onClick={() => update(showLinesOf(edge))}
          >
            {counted} {failed > 0 ? "failed" : "answered"}
          </Button>
        )}
        {failed > 0 && <span>{reason}</span>}
        {failed > 0 && finding !== null && (
          <Button variant="link" onClick={() => update(showFinding(finding))}>
            Show the finding
          </Button>
        )}
      </span>
    </li>
  );
}
