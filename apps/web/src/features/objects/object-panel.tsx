import type { ObjectDetail } from "@klogline/parser/model/api/objects";
import { X } from "lucide-react";
import { lazy, type ReactNode, Suspense, useRef, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { formatCount } from "../../ui/counts.ts";
import { Notice } from "../../ui/notice.tsx";
import { Answer, Empty, Loading } from "../../ui/panel-state.tsx";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { useShortcut } from "../../ui/use-shortcut.ts";
import { CompareReplica } from "../../view-state/compare-replica.tsx";
import { FilterButtons } from "../../view-state/filter-buttons.tsx";
import { ObjectButton } from "../../view-state/links.tsx";
import { PodLogs } from "../../view-state/pod-logs.tsx";
import { showObject } from "../../view-state/steps.ts";
import { useFollowingFocus } from "../../view-state/use-following-focus.ts";
import { useView } from "../../view-state/use-view.tsx";
import { Health } from "./health.tsx";
import styles from "./object.module.css";
import { revisionWords } from "./revision-words.ts";
import { Conditions, countRelations, Events, Relations, Revisions } from "./sections.tsx";

const YamlView = lazy(() => import("./yaml-view.tsx"));

type Props = { object: ObjectDetail };

/** The object that the view names, at the view's time and with its field marked. */
export function ObjectPanel({ objectRef }: { objectRef: string }): ReactNode {
  const { view, update } = useView();
  const close = (): void => update(showObject(null));
  useShortcut("Escape", close, view.entry === null && view.inspect === null);
  const content = useRef<HTMLDivElement>(null);
  useFollowingFocus(content, objectRef);
  const read = useRead("object", {
    object: objectRef,
    field: view.objectField ?? undefined,
    revision: view.objectRevision ?? undefined,
    at: view.objectAt?.toString(),
  });
  const yaml = read.data?.yaml.map(({ text }) => `${text}\n`).join("");
  return (
    <section className={styles.panel} aria-label="Object details">
      <div className={styles.bar}>
        <h2>Object</h2>
        {yaml && <CopyButton label="Copy the YAML" text={yaml} />}
        <IconButton label="Close the object" shortcut="Esc" onClick={close}>
          <X />
        </IconButton>
      </div>
      <div ref={content} className={styles.content} tabIndex={-1}>
        {read.error?.statusCode === 404 ? (
          <Empty title={`This incident has no such ${read.error.code === "no-such-revision" ? "revision" : "object"}`}>
            <p>
              Its files do not show <code>{objectRef}</code>
              {read.error.code === "no-such-revision" && " at that line"}. The rest of the view still applies.
            </p>
          </Empty>
        ) : (
          <Answer read={read} what="the object">
            {(object) => (
              <>
                <Heading object={object} />
                <Notices object={object} />
                <Parts key={`${object.ref} ${view.objectField} ${view.objectRevision}`} object={object} />
              </>
            )}
          </Answer>
        )}
      </div>
    </section>
  );
}

function Heading({ object }: Props): ReactNode {
  const { update } = useView();
  const { kind, namespace, name, resource, shownFrom, owners } = object;
  const { fileId, line } = object.field ?? object.source;
  const pod = useRead("resource", resource?.kind === "pod" ? { resource: resource.id } : null).data;
  return (
    <div className={styles.heading}>
      <div className={styles.spread}>
        <h3>
          <span>{kind}</span> {namespace === null ? name : `${namespace}/${name}`}
        </h3>
        {resource && <FilterButtons name="resource" value={resource.id} label={`${resource.kind} ${resource.name}`} />}
        <CopyButton label="Copy the name" text={name} />
      </div>
      {object.exists && <Health health={object.health} />}
      {owners.length > 0 && (
        <p className={styles.link}>
          <span>Owned by</span> <ObjectButton object={owners.at(-1)!} timeUs={object.atUs} />
        </p>
      )}
      <p className={styles.source}>
        {shownFrom?.request && "After the "}
        {shownFrom && `${revisionWords(shownFrom)}${object.partial ? ", which shows only some fields" : ""}: `}
        <Button variant="link" onClick={() => update({ textFile: fileId, textLine: line })}>
          Open the file at line {formatCount(line)}
        </Button>
      </p>
      {pod && pod.id === resource?.id && <PodLogs pod={pod} />}
      {pod && pod.id === resource?.id && <CompareReplica pod={pod} />}
    </div>
  );
}

/** Says where what is shown is not simply the object as it was captured. */
function Notices({ object: { ref, atUs, exists, live, outdated, shownFrom, field } }: Props): ReactNode {
  const { view, update } = useView();
  const isEarlier = atUs !== null || view.objectRevision !== null;
  const time = atUs === null ? null : formatTime(atUs, view.zone, { date: true });
  const isOfLater = atUs !== null && exists && shownFrom?.request === null && shownFrom.source !== "manifest";
  return (
    <>
      {isEarlier && (
        <Notice>
          {time === null
            ? "As this revision shows it."
            : exists
              ? `As it was at ${time}.`
              : `It did not exist at ${time}. This is the last that is known of it.`}{" "}
          {isOfLater && "This is from a snapshot, so its status may be of another time. "}
          <Button variant="link" onClick={() => update(showObject(ref, { field: view.objectField }))}>
            Show the latest
          </Button>
        </Notice>
      )}
      {!exists && !isEarlier && (
        <Notice tone="warning">It was deleted, or never made. This is the last that is known of it.</Notice>
      )}
      {exists && !live && <Notice>Only a manifest shows it, so it may never have been applied.</Notice>}
      {shownFrom?.replayed && (
        <Notice>The audit log holds only the patch. These fields were worked out from it.</Notice>
      )}
      {outdated && (
        <Notice tone="warning">A later request changed it, and the audit log does not hold the result.</Notice>
      )}
      {field && field.state !== "set" && (
        <Notice>
          <code>{view.objectField}</code> {field.state === "not-set" ? "is not set." : "is not shown by any source."}
        </Notice>
      )}
    </>
  );
}

function Parts({ object }: Props): ReactNode {
  const [chosen, choose] = useState("yaml");
  const yaml =
    object.yaml.length === 0 ? (
      <Empty title="The audit log names this object, and holds none of its fields" />
    ) : (
      <Suspense fallback={<Loading what="the YAML" />}>
        <YamlView object={object} />
      </Suspense>
    );
  const tab = (label: string, count: number, content: ReactNode): Tab<string> => ({
    ...{ id: label.toLowerCase(), label, content },
    badge: count > 0 && formatCount(count),
  });
  const tabs = [
    tab("YAML", 0, yaml),
    tab("Conditions", object.conditions.length, <Conditions object={object} />),
    tab("Events", object.events.total, <Events object={object} />),
    tab("Related", countRelations(object), <Relations object={object} />),
    tab("Revisions", object.revisions, <Revisions object={object} />),
  ];
  return (
    <div className={styles.parts}>
      <Tabs label="Parts of the object" tabs={tabs} value={chosen} onChange={choose} />
    </div>
  );
}
