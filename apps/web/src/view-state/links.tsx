import type { ResourceLink } from "@klogline/parser/model/api/common";
import type { ObjectLink } from "@klogline/parser/model/api/objects";
import type { ReactNode } from "react";
import { useRead } from "../api/use-read.ts";
import { Button } from "../ui/button.tsx";
import { KindIcon } from "../ui/kind-icon.tsx";
import { qualifiedName } from "../ui/names.ts";
import { Section } from "../ui/section.tsx";
import styles from "./links.module.css";
import { showFinding, showObject } from "./steps.ts";
import { useView } from "./use-view.tsx";

/** The end of a name says which one it is, so it stays when the name does not fit. */
const TAIL_LENGTH = 8;

/** Opens a resource's panel. */
export function ResourceButton({ resource }: { resource: ResourceLink }): ReactNode {
  const { update } = useView();
  const name = qualifiedName(resource);
  return (
    <button
      type="button"
      className={styles.resource}
      aria-label={`${resource.kind} ${name}`}
      title={`${resource.kind} ${name}`}
      onClick={() => update({ inspect: resource.id })}
    >
      <KindIcon kind={resource.kind} />
      <span className={styles.head}>{name.slice(0, -TAIL_LENGTH)}</span>
      <span>{name.slice(-TAIL_LENGTH)}</span>
    </button>
  );
}

/** Opens an object's panel, as it was at `timeUs` if that is given. */
export function ObjectButton({ object, timeUs }: { object: ObjectLink; timeUs?: number | null }): ReactNode {
  const { update } = useView();
  const { ref, kind, name } = object;
  return (
    <button
      type="button"
      className={styles.resource}
      aria-label={`${kind} ${name}`}
      title={ref}
      onClick={() => update(showObject(ref, { timeUs }))}
    >
      <span className={styles.note}>{`${kind} `}</span>
      <span className={styles.head}>{name.slice(0, -TAIL_LENGTH)}</span>
      <span>{name.slice(-TAIL_LENGTH)}</span>
    </button>
  );
}

/** A section that leads to findings, or nothing if there are none. */
export function FindingLinks({ title, ids }: { title: string; ids: string[] }): ReactNode {
  const { update } = useView();
  const findings = useRead("findings", {}).data?.findings.filter(({ id }) => ids.includes(id)) ?? [];
  if (findings.length === 0) return null;
  return (
    <Section title={title}>
      {findings.map(({ id, title }) => (
        <Button key={id} variant="link" onClick={() => update(showFinding(id))}>
          {title}
        </Button>
      ))}
    </Section>
  );
}
