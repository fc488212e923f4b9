import type { Facet, Slice, SourceOverview } from "@klogline/parser/model/api/sources";
import { SOURCE_FACETS } from "@klogline/parser/model/filter-names";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../ui/counts.ts";
import { Form, Hint } from "../../ui/form.tsx";
import { toggled } from "./slices.ts";
import styles from "./sources.module.css";

const FACET_TITLES: Record<Facet, string> = { node: "Nodes", namespace: "Namespaces", pod: "Pods" };

interface CountListsProps {
  overview: SourceOverview;
  slice: Slice;
  onChange: (slice: Slice) => void;
}

export function CountLists(props: CountListsProps): ReactNode {
  return (
    <div className={styles.lists}>
      <Kinds {...props} />
      {SOURCE_FACETS.map((facet) => (
        <Values key={facet} facet={facet} {...props} />
      ))}
    </div>
  );
}

function Row({
  label,
  lines,
  isChosen,
  onClick,
}: {
  label: string;
  lines: number;
  isChosen: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <li>
      <button type="button" aria-pressed={isChosen} onClick={onClick}>
        <span>{label}</span> <span>{formatCount(lines)}</span>
      </button>
    </li>
  );
}

function Kinds({ overview: { kinds }, slice, onChange }: CountListsProps): ReactNode {
  const listOf = (isConfirmed: boolean): ReactNode[] =>
    kinds
      .filter((each) => each.isConfirmed === isConfirmed)
      .map(({ kind, name, lines }) => (
        <Row
          key={kind}
          label={name}
          lines={lines}
          isChosen={slice.kind === kind}
          onClick={() => onChange({ ...slice, kind: slice.kind === kind ? undefined : kind })}
        />
      ));
  const [confirmed, similar] = [listOf(true), listOf(false)];
  return (
    <section aria-label="Kinds of failure">
      <h2>Kinds of failure</h2>
      <Hint>
        {confirmed.length > 0
          ? "Lines with the words of a known failure."
          : "No sign of a known failure was found. Other errors are not counted."}
      </Hint>
      <ul>{confirmed}</ul>
      {similar.length > 0 && (
        <>
          <Hint>Similar words, but no failure in a sample of them:</Hint>
          <ul>{similar}</ul>
        </>
      )}
    </section>
  );
}

function Values({ facet, overview, slice, onChange }: CountListsProps & { facet: Facet }): ReactNode {
  const { values, sampled } = overview.facets[facet];
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const shown = values.filter(({ value }) => value.toLowerCase().includes(name.toLowerCase()));

  /** Only the busiest are listed, so any other is chosen by its whole name. */
  function chooseTyped(): void {
    if (name !== "" && !slice[facet]?.includes(name)) onChange(toggled(slice, facet, name));
    setTyped("");
  }

  return (
    <section aria-label={FACET_TITLES[facet]}>
      <h2>{FACET_TITLES[facet]}</h2>
      <Form onSubmit={chooseTyped}>
        <input
          aria-label={`Find a ${facet}`}
          placeholder={`Find a ${facet}`}
          value={typed}
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Form>
      {sampled && <Hint>Too many to count in full. These counts are of a sample, the latest lines.</Hint>}
      <ul>
        {shown.map(({ value, lines }) => (
          <Row
            key={value}
            label={value}
            lines={lines}
            isChosen={slice[facet]?.includes(value) ?? false}
            onClick={() => onChange(toggled(slice, facet, value))}
          />
        ))}
      </ul>
      {shown.length === 0 && (
        <Hint>
          {name ? "Not among the busiest. Type its whole name, and press Enter." : `No line names a ${facet}.`}
        </Hint>
      )}
    </section>
  );
}
