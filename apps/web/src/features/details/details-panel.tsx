import { X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useRead } from "../../api/use-read.ts";
import { IconButton } from "../../ui/button.tsx";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { useShortcut } from "../../ui/use-shortcut.ts";
import { useFollowingFocus } from "../../view-state/use-following-focus.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./details.module.css";
import { EntryDetails, EntryTools } from "./entry-details.tsx";
import { ResourceDetails } from "./resource-details.tsx";

/** The inspected resource or, without one, the selected entry. */
export function DetailsPanel({ entryActions }: { entryActions: ReactNode }): ReactNode {
  const { view, update } = useView();
  const close = (): void => update(view.inspect === null ? { entry: null, context: false } : { inspect: null });
  useShortcut("Escape", close);
  const content = useRef<HTMLDivElement>(null);
  useFollowingFocus(content, `${view.inspect} ${view.entry}`);
  const title = view.inspect === null ? "Entry" : "Resource";
  return (
    <section className={styles.panel} aria-label={`${title} details`}>
      <div className={styles.bar}>
        <h2>{title}</h2>
        {view.inspect === null && (
          <>
            <EntryTools />
            {entryActions}
          </>
        )}
        <IconButton label="Close the details" shortcut="Esc" onClick={close}>
          <X />
        </IconButton>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <div ref={content} className={styles.content} tabIndex={0} data-scrolls-by-keys>
        {view.inspect !== null ? <ChosenResource id={view.inspect} /> : <ChosenEntry id={view.entry!} />}
      </div>
    </section>
  );
}

function Missing({ what }: { what: string }): ReactNode {
  return (
    <Empty title={`This incident has no such ${what}`}>
      <p>The link may be damaged, or the incident may have changed since. The rest of the view still applies.</p>
    </Empty>
  );
}

function ChosenEntry({ id }: { id: string }): ReactNode {
  const read = useRead("entry", { entry: id });
  if (read.error?.statusCode === 404) return <Missing what="entry" />;
  return (
    <Answer read={read} what="the entry">
      {(entry) => <EntryDetails key={entry.id} entry={entry} />}
    </Answer>
  );
}

function ChosenResource({ id }: { id: string }): ReactNode {
  const read = useRead("resource", { resource: id });
  if (read.error?.statusCode === 404) return <Missing what="resource" />;
  return (
    <Answer read={read} what="the resource">
      {(resource) => <ResourceDetails key={resource.id} resource={resource} />}
    </Answer>
  );
}
