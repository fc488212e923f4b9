// What stands beside an object's YAML.
import type { ObjectDetail, ObjectLink, RevisionRow } from "@klogline/parser/model/api/objects";
import { type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { LevelBadge } from "../../ui/level-badge.tsx";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { Section } from "../../ui/section.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { ObjectButton } from "../../view-state/links.tsx";
import { showEntry, showObject } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import { Health } from "./health.tsx";
import styles from "./object.module.css";
import { revisionWords } from "./revision-words.ts";

type Props = { object: ObjectDetail };

const RELATION_TITLES: Record<ObjectDetail["related"][number]["relation"], string> = {
  owns: "Owns",
  selects: "Its pods",
  "selected-by": "Selected by",
  "referred-to-by": "Referred to by",
};

function Scroller({ children }: { children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div className={styles.sections} tabIndex={0} data-scrolls-by-keys>
      {children}
    </div>
  );
}

export function Conditions({ object: { conditions, partial } }: Props): ReactNode {
  const { view, update } = useView();
  if (conditions.length === 0)
    return <Empty title={partial ? "Its source shows no conditions" : "It has no conditions"} />;
  return (
    <Scroller>
      <ul>
        {conditions.map(({ type, status, reason, message, since, bad, path, fileId, line }) => {
          const sinceMs = Date.parse(since ?? "");
          return (
            <li key={path} className={styles.item}>
              <p className={styles.spread}>
                {bad ? <Health health={{ ok: false, text: `${type}: ${status}` }} /> : <b>{`${type}: ${status}`}</b>}
                <span>{reason}</span>
                <Button
                  variant="link"
                  title="Open its line in the file"
                  onClick={() => update({ textFile: fileId, textLine: line })}
                >
                  {sinceMs > 0
                    ? `since ${formatTime(sinceMs * 1000, view.zone, { date: true })}`
                    : `line ${formatCount(line)}`}
                </Button>
              </p>
              {message && <p className={styles.message}>{message}</p>}
            </li>
          );
        })}
      </ul>
    </Scroller>
  );
}

export function Events({ object: { events } }: Props): ReactNode {
  const { view, update } = useView();
  if (events.total === 0) return <Empty title="This incident has no Event about it" />;
  return (
    <Scroller>
      <ul>
        {events.latest.toReversed().map(({ id, timeUs, level, message, count }) => (
          <li key={id} className={styles.item}>
            <p className={styles.spread}>
              <LevelBadge level={level} />
              <span>{count > 1 && `seen ${formatCount(count)} times`}</span>
              <Button variant="link" title="Show it in the logs" onClick={() => update(showEntry(id))}>
                {formatTime(timeUs, view.zone, { date: true })}
              </Button>
            </p>
            <p className={styles.message}>{message}</p>
          </li>
        ))}
      </ul>
      {events.total > events.latest.length && (
        <p>{countOf(events.total - events.latest.length, "earlier Event")} can be found in the logs.</p>
      )}
    </Scroller>
  );
}

/** A field may name one object several times, as each key of a ConfigMap does. */
function distinctReferences({ references }: ObjectDetail): ObjectDetail["references"] {
  const requiredLast = references.toSorted((a, b) => Number(b.optional) - Number(a.optional));
  return [...new Map(requiredLast.map((each) => [`${each.kind}/${each.name}`, each])).values()];
}

function absenceOf(missing: "shown" | "likely" | null, optional: boolean): ObjectLink["health"] {
  if (missing === null) return { ok: true, text: "Not captured" };
  return {
    ok: optional,
    text: `${missing === "shown" ? "Missing" : "Likely missing"}${optional ? ", and optional" : ""}`,
  };
}

export function countRelations(object: ObjectDetail): number {
  return object.related.reduce(
    (sum, { total }) => sum + total,
    object.owners.length + distinctReferences(object).length,
  );
}

export function Relations({ object }: Props): ReactNode {
  const { owners, related, atUs } = object;
  if (countRelations(object) === 0) return <Empty title="No other object here is related to it" />;
  const references = distinctReferences(object);
  const item = (link: ObjectLink): ReactNode => (
    <li key={link.ref} className={styles.link}>
      <ObjectButton object={link} timeUs={atUs} /> <Health health={link.health} />
    </li>
  );
  return (
    <Scroller>
      {owners.length > 0 && (
        <Section title="Owned by">
          <ul>{owners.map(item)}</ul>
        </Section>
      )}
      {related.map(({ relation, total, objects }) => (
        <Section key={relation} title={RELATION_TITLES[relation]}>
          <ul>{objects.map(item)}</ul>
          {total > objects.length && <p>and {formatCount(total - objects.length)} more</p>}
        </Section>
      ))}
      {references.length > 0 && (
        <Section title="Refers to">
          <ul>
            {references.map(({ kind, name, path, object: target, missing, optional }) =>
              target && !missing ? (
                item(target)
              ) : (
                <li key={`${kind}/${name}`} className={styles.link} title={path}>
                  <span>{`${kind} ${name}`}</span>
                  <Health health={absenceOf(missing, optional)} />
                </li>
              ),
            )}
          </ul>
        </Section>
      )}
    </Scroller>
  );
}

export function Revisions({ object }: Props): ReactNode {
  const { view, update } = useView();
  const [revisionOffset, setOffset] = useState<number>();
  const read = useRead("object", { object: object.ref, revisionOffset });
  const show = ({ id }: RevisionRow): void => update(showObject(object.ref, { revision: id, field: view.objectField }));
  return (
    <Answer read={read} what="the revisions">
      {({ revisions: total, history: { offset, pageSize, revisions } }) => (
        <Scroller>
          {offset + revisions.length < total && (
            <Button onClick={() => setOffset(offset + revisions.length)}>Later revisions</Button>
          )}
          <ul>
            {revisions.toReversed().map((revision, at) => (
              <li key={at} className={styles.item} aria-current={revision.id === view.objectRevision || undefined}>
                <p className={styles.spread}>
                  <span>{revisionWords(revision)}</span>
                  <Button variant="link" title="Show the object as it was then" onClick={() => show(revision)}>
                    {revision.request && revision.timeUs !== null
                      ? formatTime(revision.timeUs, view.zone, { date: true })
                      : "Show"}
                  </Button>
                </p>
              </li>
            ))}
          </ul>
          {offset > 0 && <Button onClick={() => setOffset(Math.max(0, offset - pageSize))}>Earlier revisions</Button>}
        </Scroller>
      )}
    </Answer>
  );
}
