import type { EntryDetail } from "@klogline/parser/model/api/entries";
import type { FilterName } from "@klogline/parser/model/filter-names";
import { ChartBarDecreasing, UnfoldVertical } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { formatCount } from "../../ui/counts.ts";
import { LevelBadge } from "../../ui/level-badge.tsx";
import { Section } from "../../ui/section.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { Tooltip } from "../../ui/tooltip.tsx";
import { useShortcut } from "../../ui/use-shortcut.ts";
import { FilterButtons } from "../../view-state/filter-buttons.tsx";
import { hasFilters } from "../../view-state/filters.ts";
import { FindingLinks, ResourceButton } from "../../view-state/links.tsx";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./details.module.css";

export function EntryTools(): ReactNode {
  const { view, update } = useView();
  const filtered = hasFilters(view);
  const toggle = (): void => update({ context: !view.context, tab: "logs" });
  useShortcut("c", toggle, filtered);
  if (!filtered) return null;
  return (
    <Tooltip text="Lift the filters around this entry" shortcut="c">
      <Button variant="quiet" aria-pressed={view.context} onClick={toggle}>
        <UnfoldVertical /> Show context
      </Button>
    </Tooltip>
  );
}

export function EntryDetails({ entry }: { entry: EntryDetail }): ReactNode {
  const { view, update } = useView();
  const original = entry.original.map(({ text }) => text).join("\n");
  return (
    <div className={styles.body}>
      <div>
        <p className={styles.when}>
          <LevelBadge level={entry.level} />
          {formatTime(entry.timeUs, view.zone, { date: true, decimals: entry.wholeSecond ? 0 : 6 })}
          {entry.occurrences > 1 && <span>seen {formatCount(entry.occurrences)} times</span>}
        </p>
        <pre className={styles.message}>{entry.message}</pre>
      </div>
      <FindingLinks title="Evidence for" ids={entry.findings} />
      {entry.links.length > 0 && (
        <Section title="Resources">
          <ul>
            {entry.links.map((link) => (
              <li key={link.id} className={styles.row}>
                <ResourceButton resource={link} />
                <span className={styles.tools}>
                  <FilterButtons name="resource" value={link.id} label={`${link.kind} ${link.name}`} />
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title="Fields">
        <ul>
          <Field label="level" name="level" value={entry.level}>
            {entry.level} {entry.levelInferred && "(inferred)"}
          </Field>
          {entry.component && <Field label="component" name="component" value={entry.component} />}
          <Field label="file" name="file" value={String(entry.fileId)}>
            {entry.file}
          </Field>
          {entry.site && <Field label="call site" name="q" value={entry.site} />}
          {[...new Map(entry.fields.map((field) => [`${field.key}=${field.value}`, field]))].map(([pair, field]) => (
            <Field key={pair} label={field.key} name="field" value={pair} countBy={field.key}>
              {field.value}
            </Field>
          ))}
          <Field label="pattern" name="pattern" value={entry.patternId}>
            {entry.pattern}
          </Field>
          {entry.clusterId !== null && (
            <Field label="error cluster" name="cluster" value={entry.clusterId}>
              {entry.cause}
            </Field>
          )}
        </ul>
      </Section>
      <Section
        title="Original text"
        tools={
          <>
            <Button variant="link" onClick={() => update({ textFile: entry.fileId, textLine: entry.line })}>
              Open the file at line {formatCount(entry.line)}
            </Button>
            <CopyButton label="Copy the original text" text={original} />
          </>
        }
      >
        <pre className={styles.original}>{original}</pre>
        {(entry.original.length < entry.lines || entry.original.some(({ truncated }) => truncated)) && (
          <p className={styles.muted}>The entry is longer than what is shown here.</p>
        )}
      </Section>
    </div>
  );
}

interface FieldProps {
  label: string;
  name: FilterName;
  value: string;
  /** The key of a parsed field, whose values can be counted. */
  countBy?: string;
  /** What to show, where the filter's value is an id. */
  children?: ReactNode;
}

function Field({ label, name, value, countBy, children }: FieldProps): ReactNode {
  const { update } = useView();
  return (
    <li className={styles.row}>
      <span className={styles.key}>{label}</span>
      <code className={styles.value}>{children ?? value}</code>
      <span className={styles.tools}>
        {countBy !== undefined && (
          <IconButton label={`Count by ${label}`} onClick={() => update({ tab: "fields", countBy })}>
            <ChartBarDecreasing />
          </IconButton>
        )}
        <FilterButtons name={name} value={value} label={`this ${label}`} />
      </span>
    </li>
  );
}
