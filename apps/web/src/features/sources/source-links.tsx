import { Database } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useSources } from "./queries.ts";
import styles from "./source-links.module.css";

const ENGINES = { opensearch: "OpenSearch or Elasticsearch", loki: "Loki" };

/** For the home page. Nothing, on a server that has no sources. */
export function SourceLinks(): ReactNode {
  const { data: sources = [] } = useSources();
  if (sources.length === 0) return null;
  return (
    <section className={styles.links}>
      <h2>Fetch from a source</h2>
      <ul>
        {sources.map(({ name, kind }) => (
          <li key={name}>
            <Link href={`/sources/${name}`}>
              <Database /> <strong>{name}</strong> <span>{ENGINES[kind]}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
