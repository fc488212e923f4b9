import type { Incident } from "@klogline/parser/model/api/incidents";
import { CircleDashed, CircleX, LoaderCircle, Pencil, Trash2, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useIncidentList } from "../../api/incident-list.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Answer } from "../../ui/panel-state.tsx";
import { RenameDialog } from "../../ui/rename-dialog.tsx";
import { useTypedText } from "../../ui/use-typed-text.ts";
import { DeleteDialog } from "./delete-dialog.tsx";
import styles from "./home.module.css";

const FIRST_SHOWN = 8;
const CREATED = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function IncidentList(): ReactNode {
  const [search, setSearch] = useState("");
  const [typed, setTyped] = useTypedText(search, setSearch);
  const read = useIncidentList(search);
  const [showsAll, setShowsAll] = useState(false);
  if (read.data?.length === 0 && !read.error && !read.isPlaceholderData && typed + search === "") return null;
  return (
    <section className={styles.part} aria-label="Earlier incidents">
      <div className={styles.listHead}>
        <h2>Earlier incidents</h2>
        <input
          type="search"
          aria-label="Search incidents"
          placeholder="Search titles, verdicts and notes"
          maxLength={500}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </div>
      <Answer read={read} what="the incidents">
        {(incidents) => (
          <>
            {incidents.length === 0 && <p role="status">No incident matches.</p>}
            <ul className={styles.card} hidden={incidents.length === 0}>
              {(showsAll ? incidents : incidents.slice(0, FIRST_SHOWN)).map((incident) => (
                <IncidentRow key={incident.id} incident={incident} />
              ))}
            </ul>
            {incidents.length > FIRST_SHOWN && (
              <Button variant="quiet" onClick={() => setShowsAll(!showsAll)}>
                {showsAll ? "Show the latest only" : `Show all ${formatCount(incidents.length)}`}
              </Button>
            )}
          </>
        )}
      </Answer>
    </section>
  );
}

function outcomeOf({ summary, progress, error }: Incident): { icon: ReactNode; text: string; troubled: boolean } {
  if (progress && !summary) {
    return { icon: <LoaderCircle />, text: `Importing, ${Math.floor(progress.share * 100)}%`, troubled: false };
  }
  if (!summary) return { icon: <CircleX />, text: `The import failed. ${error ?? ""}`, troubled: true };
  if (summary.verdict) return { icon: <TriangleAlert />, text: summary.verdict, troubled: true };
  const text = summary.entries === 0 ? "No log entry was recognised" : "No known failure matched";
  return { icon: <CircleDashed />, text, troubled: false };
}

function IncidentRow({ incident }: { incident: Incident }): ReactNode {
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const { id, title, summary, createdAt, activeShares } = incident;
  const { icon, text, troubled } = outcomeOf(incident);
  const facts = [
    CREATED.format(new Date(createdAt)),
    summary && countOf(summary.files, "file"),
    summary && countOf(summary.entries, "entry", "entries"),
    summary?.findings && countOf(summary.findings, "finding"),
    activeShares && "shared",
  ];
  return (
    <li className={styles.incident} data-troubled={troubled}>
      {icon}
      <div>
        <Link href={`/incidents/${id}`}>{title}</Link>
        <p>{text}</p>
        {summary?.rootCause && !text.includes(summary.rootCause) && <p>{summary.rootCause}</p>}
        <p className={styles.facts}>{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <IconButton label={`Rename ${title}`} onClick={() => setDialog("rename")}>
        <Pencil />
      </IconButton>
      <IconButton label={`Delete ${title}`} onClick={() => setDialog("delete")}>
        <Trash2 />
      </IconButton>
      {dialog === "rename" && <RenameDialog incident={incident} onClose={() => setDialog(null)} />}
      {dialog === "delete" && <DeleteDialog incident={incident} onClose={() => setDialog(null)} />}
    </li>
  );
}
