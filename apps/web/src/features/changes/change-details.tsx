import type { ObjectChangeDetail } from "@klogline/parser/model/api/object-changes";
import type { ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { FieldDiffView } from "../../ui/field-diff.tsx";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { FindingLinks } from "../../view-state/links.tsx";
import { showObject } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import { contentNote } from "./change-words.ts";
import styles from "./changes.module.css";

type Props = { change: ObjectChangeDetail };

export function ChangeDetails({ id }: { id: string }): ReactNode {
  const read = useRead("object-change", { change: id });
  if (read.error?.statusCode === 404) {
    return (
      <Empty title="This incident has no such change">
        <p>The link may be damaged, or files that were added since may explain the change in another way.</p>
      </Empty>
    );
  }
  return (
    <Answer read={read} what="the change">
      {(change) => (
        <section className={styles.details} aria-label="Change details">
          <Diff change={change} />
          <Facts change={change} />
        </section>
      )}
    </Answer>
  );
}

function Diff({ change }: Props): ReactNode {
  const { diff, fields, sent } = change;
  const note = contentNote(change);
  return (
    <div className={styles.diff}>
      <Links change={change} />
      {note && <p className={styles.note}>{note}</p>}
      {diff.map((field, at) => (
        <FieldDiffView key={at} field={field} />
      ))}
      {fields > diff.length && (
        <p className={styles.note}>And {countOf(fields - diff.length, "more field", "more fields")}.</p>
      )}
      {sent !== null && (
        <details>
          <summary>The request's body</summary>
          <pre className={styles.body}>{sent}</pre>
        </details>
      )}
    </div>
  );
}

function Links({ change }: Props): ReactNode {
  const { update } = useView();
  const { resource, revision, timeUs, sinceUs, fileId, line, entry, request, verb, hasObject, tookEffect } = change;
  const beforeUs = sinceUs ?? (timeUs === null ? null : timeUs - 1);
  const isGone = verb === "delete" || verb === "evict";
  const showLine = (): void => update(entry === null ? { textFile: fileId, textLine: line } : { entry, inspect: null });
  return (
    <p className={styles.links}>
      <Button variant="link" onClick={showLine}>
        {request ? "Show the audit line" : "Show the source line"}
      </Button>
      {hasObject && request && verb !== "create" && beforeUs !== null && (
        <Button variant="link" onClick={() => update(showObject(resource, { timeUs: beforeUs }))}>
          Show the object before
        </Button>
      )}
      {revision !== null && tookEffect && !isGone && (
        <Button variant="link" onClick={() => update(showObject(resource, { revision }))}>
          Show the object after
        </Button>
      )}
      {hasObject && revision === null && !request && (
        <Button variant="link" onClick={() => update(showObject(resource))}>
          Show the object
        </Button>
      )}
    </p>
  );
}

function Facts({ change }: Props): ReactNode {
  const { zone } = useView().view;
  const { resource, request, timeUs, sinceUs, file, line, findings } = change;
  const at = (atUs: number): string => formatTime(atUs, zone, { date: true, decimals: request ? 3 : 0 });
  const facts = {
    Object: resource,
    [sinceUs === null ? "Time" : "Seen by"]: timeUs && at(timeUs),
    "Not before": sinceUs && at(sinceUs),
    User: request ? request.user : "Not known without its audit record",
    "Acting as": request?.as,
    Request:
      request && [request.verb, request.subresource, request.code && `(${request.code})`].filter(Boolean).join(" "),
    Address: request?.sourceAddress,
    Client: request?.userAgent,
    Manager: request?.fieldManager,
    Source: `${file}, line ${line}`,
  };
  return (
    <div className={styles.facts}>
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <FindingLinks title="It brought about" ids={findings} />
    </div>
  );
}
