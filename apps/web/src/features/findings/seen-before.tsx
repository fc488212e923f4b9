import type { SeenBefore as Seen } from "@klogline/parser/model/api/expected";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useIncident } from "../../api/incident.ts";
import { queryString, request } from "../../api/request.ts";
import { countOf } from "../../ui/counts.ts";
import { Failed } from "../../ui/panel-state.tsx";
import { Section } from "../../ui/section.tsx";
import styles from "./expected.module.css";

const CREATED = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** Earlier incidents on this server with the same finding, and the notes made then. A share never asks. */
export function SeenBefore({ findingId }: { findingId: string }): ReactNode {
  const { base, incident, readOnly } = useIncident();
  const { data, error } = useQuery({
    queryKey: ["seen-before", base, incident.revision],
    queryFn: ({ signal }) => request<Seen[]>(`${base}/seen-before`, { signal }),
    enabled: !readOnly,
  });
  if (error) return <Failed what="earlier incidents" error={error} />;
  const seen = data?.find(({ finding }) => finding === findingId);
  if (!seen) return null;
  return (
    <Section title={`Seen before, in ${countOf(seen.total, "incident")}`}>
      <ul className={styles.seen}>
        {seen.incidents.map(({ id, title, createdAt, finding, notes }) => (
          <li key={id}>
            <Link href={`/incidents/${id}${queryString({ finding })}`}>{title}</Link>{" "}
            <time>{CREATED.format(new Date(createdAt))}</time>
            {[...new Set(notes)].map((note) => (
              <blockquote key={note}>{note}</blockquote>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}
