import type { Percentiles } from "@klogline/parser/model/api/fields";
import { OPERATORS, parseComparison } from "@klogline/parser/model/fields";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { withFilter } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./fields.module.css";

const RANKS = ["min", "p50", "p90", "p95", "p99", "max"] as const;

/** A numeric field's percentiles, and a filter by comparison. */
export function Numbers({ fieldKey, percentiles }: { fieldKey: string; percentiles: Percentiles }): ReactNode {
  const { view, update } = useView();
  const [refused, setRefused] = useState(false);

  function filter(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const comparison = `${fieldKey}${form.get("operator")}${String(form.get("limit")).trim()}`;
    const isValid = parseComparison(comparison)?.key === fieldKey;
    setRefused(!isValid);
    if (isValid) update(withFilter(view, "compare", comparison, "include"));
  }

  return (
    <div className={styles.numbers}>
      <dl>
        {RANKS.map((rank) => (
          <div key={rank}>
            <dt>{rank}</dt>
            <dd>{percentiles[rank]}</dd>
          </div>
        ))}
      </dl>
      <form onSubmit={filter}>
        <select name="operator" aria-label="Comparison">
          {OPERATORS.map((operator) => (
            <option key={operator}>{operator}</option>
          ))}
        </select>
        <input
          name="limit"
          aria-label="Number"
          aria-invalid={refused}
          autoComplete="off"
          placeholder={percentiles.p95}
        />
        <Button type="submit">Filter</Button>
        {refused && <span role="alert">Give a number, or a duration such as 250ms.</span>}
      </form>
    </div>
  );
}
