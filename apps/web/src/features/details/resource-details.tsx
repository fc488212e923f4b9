import type { ResourceDetail, Span } from "@klogline/parser/model/api/timeline";
import { RESOURCE_TRAITS, type RelationKind, TROUBLE_STATES } from "@klogline/parser/model/resource";
import { formatDuration, timeBaseOf } from "@klogline/parser/model/time";
import { Pin } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { KindIcon } from "../../ui/kind-icon.tsx";
import { cutMiddle, qualifiedName } from "../../ui/names.ts";
import { Section } from "../../ui/section.tsx";
import { placeOf, stateName } from "../../ui/state-words.ts";
import { formatRange, formatTime } from "../../ui/time-format.ts";
import { CompareReplica } from "../../view-state/compare-replica.tsx";
import { FilterButtons } from "../../view-state/filter-buttons.tsx";
import { apiFilters, changed, hasFilters, modeOf, withFilter } from "../../view-state/filters.ts";
import { FindingLinks, ObjectButton, ResourceButton } from "../../view-state/links.tsx";
import { PodLogs } from "../../view-state/pod-logs.tsx";
import { showEntry, toggled } from "../../view-state/steps.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./details.module.css";

const ITEMS_AT_FIRST = 12;

const RELATION_WORDS: Record<RelationKind, { outgoing: string; incoming: string }> = {
  "on-node": { outgoing: "on node", incoming: "runs" },
  "used-by": { outgoing: "used by", incoming: "uses" },
  "attached-to": { outgoing: "on node", incoming: "has volume" },
  "of-workload": { outgoing: "owned by", incoming: "owns" },
  "of-pod": { outgoing: "in pod", incoming: "contains" },
};

export function ResourceDetails({ resource }: { resource: ResourceDetail }): ReactNode {
  const { view, update } = useView();
  const name = qualifiedName(resource);
  const date = useShowsDays();
  return (
    <div className={styles.body}>
      <div>
        <h3 className={styles.name}>
          <KindIcon kind={resource.kind} /> {name}
        </h3>
        <div className={styles.summary}>
          <p className={styles.muted}>
            {resource.kind}
            <Counts id={resource.id} />
          </p>
          <FilterButtons name="resource" value={resource.id} label={`this ${resource.kind}`} />
          {RESOURCE_TRAITS[resource.kind].hasLane && (
            <IconButton
              label="Pin its lane"
              aria-pressed={view.pin.includes(resource.id)}
              onClick={() => update({ pin: toggled(view.pin, resource.id) })}
            >
              <Pin />
            </IconButton>
          )}
          <CopyButton label="Copy the name" text={resource.name} />
        </div>
        {resource.kind === "pod" && <PodLogs pod={resource} />}
        <CompareReplica pod={resource} />
      </div>
      <FindingLinks title="Findings" ids={resource.findings} />
      <Listing title="Objects" items={resource.objects}>
        {(object) => <ObjectButton object={object} />}
      </Listing>
      <Listing title="Relations" items={resource.relations}>
        {(relation) => (
          <>
            <span className={styles.key} title={formatRange(relation, view.zone, { date })}>
              {RELATION_WORDS[relation.kind][relation.outgoing ? "outgoing" : "incoming"]}
            </span>
            <ResourceButton resource={relation.resource} />
            <span className={styles.length} title="First seen so">
              {formatTime(relation.fromUs, view.zone, { date })}
            </span>
          </>
        )}
      </Listing>
      <Listing title="States" items={resource.states}>
        {(span) => <StateLine span={span} />}
      </Listing>
      <Listing title="Restarts and reboots" items={resource.milestones}>
        {({ timeUs, entry, label }) => (
          <>
            <Moment timeUs={timeUs} entry={entry} />
            <span className={styles.value}>{label}</span>
          </>
        )}
      </Listing>
      <Listing title="Lifetimes" items={resource.lifetimes}>
        {(lifetime) => (
          <span className={styles.value}>
            <code>{lifetime.uid}</code>
            <br />
            <span className={styles.muted}>{formatRange(lifetime, view.zone, { date })}</span>
          </span>
        )}
      </Listing>
      <Listing title="Also written as" items={resource.aliases}>
        {(alias) => <code className={styles.value}>{alias}</code>}
      </Listing>
    </div>
  );
}

/** What including the resource gives. */
function Counts({ id }: { id: string }): ReactNode {
  const { view } = useView();
  const isIncluded = modeOf(view, "resource", id) === "include";
  const filters = apiFilters(isIncluded ? view : changed(view, withFilter(view, "resource", id, "include")));
  const entries = useRead("entries", { ...filters, limit: 0 }).data?.total;
  const failing = useRead("entries", { ...filters, failing: true, limit: 0 }).data?.total;
  if (entries === undefined || failing === undefined) return null;
  const counts = `, ${countOf(entries, "entry", "entries")}, ${formatCount(failing)} failing`;
  return hasFilters(view) ? `${counts} under the filters` : counts;
}

interface ListingProps<Item> {
  title: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}

function Listing<Item>({ title, items, children }: ListingProps<Item>): ReactNode {
  const [limit, setLimit] = useState(ITEMS_AT_FIRST);
  if (items.length === 0) return null;
  return (
    <Section title={title}>
      <ul>
        {items.slice(0, limit).map((item, index) => (
          <li key={index} className={styles.row}>
            {children(item)}
          </li>
        ))}
      </ul>
      {items.length > limit && (
        <Button variant="link" onClick={() => setLimit(limit * 10)}>
          and {formatCount(items.length - limit)} more
        </Button>
      )}
    </Section>
  );
}

function Moment({ timeUs, entry }: { timeUs: number; entry: string | null }): ReactNode {
  const { view, update } = useView();
  const time = formatTime(timeUs, view.zone, { date: useShowsDays() });
  return (
    <span className={styles.key} title={formatTime(timeUs, view.zone, { date: true })}>
      {entry === null ? (
        time
      ) : (
        <Button variant="link" onClick={() => update(showEntry(entry))}>
          {time}
        </Button>
      )}
    </span>
  );
}

function StateLine({ span: { state, node, from, to } }: { span: Span }): ReactNode {
  const measurable = to !== null && timeBaseOf(to.timeUs) === timeBaseOf(from.timeUs);
  return (
    <>
      <Moment timeUs={from.timeUs} entry={from.entry} />
      <span className={styles.value}>
        <span className={styles.state} data-trouble={TROUBLE_STATES.has(state)}>
          {stateName(state)}
        </span>{" "}
        {node !== null && <span title={node}>{placeOf(state, cutMiddle(node, 20))}</span>}{" "}
        {from.inferred && <em className={styles.muted}>(inferred)</em>}
      </span>
      <span className={styles.length}>{measurable && formatDuration(to.timeUs - from.timeUs)}</span>
    </>
  );
}
