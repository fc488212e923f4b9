import type { TimeRange } from "@klogline/parser/model/api/common";
import { SECOND_US } from "@klogline/parser/model/time";
import { Plus } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Popover } from "../../ui/popover.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { parseTime, timeAdvice } from "../../ui/time-input.ts";
import { selectRange } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./filter-bar.module.css";

export function TimePicker({ whole }: { whole: TimeRange }): ReactNode {
  const trigger = (
    <Button variant="quiet" className={styles.add} aria-label="Filter by time">
      <Plus /> Time
    </Button>
  );
  return (
    <Popover label="Filter by time" trigger={trigger}>
      {(close) => <TimeForm whole={whole} onApplied={close} />}
    </Popover>
  );
}

function TimeForm({ whole, onApplied }: { whole: TimeRange; onApplied: () => void }): ReactNode {
  const { view, update } = useView();
  const [problem, setProblem] = useState<string | null>(null);
  const written = (timeUs: number | null): string =>
    timeUs === null ? "" : formatTime(timeUs, view.zone, { date: true, decimals: timeUs % SECOND_US ? 6 : 0 });

  function apply(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const range: { from: number | null; to: number | null } = { from: null, to: null };
    for (const end of ["from", "to"] as const) {
      const typed = String(form.get(end)).trim();
      if (typed === "") continue;
      range[end] = parseTime(typed, view.zone, { fromUs: range.from ?? whole.fromUs, toUs: whole.toUs });
      if (range[end] === null) {
        setProblem(`"${typed}" is not a time. ${timeAdvice(whole)}`);
        return;
      }
    }
    if (range.from !== null && range.to !== null && range.from >= range.to) {
      setProblem("The end must come after the start.");
      return;
    }
    const closed = { fromUs: range.from ?? whole.fromUs, toUs: range.to ?? whole.toUs };
    update({ ...(closed.fromUs < closed.toUs && selectRange(closed)), ...range, context: false });
    onApplied();
  }

  return (
    <form className={styles.timeForm} onSubmit={apply}>
      <label>
        From
        <input name="from" autoComplete="off" defaultValue={written(view.from)} placeholder={written(whole.fromUs)} />
      </label>
      <label>
        To
        <input name="to" autoComplete="off" defaultValue={written(view.to)} placeholder={written(whole.toUs)} />
      </label>
      {problem ? <p role="alert">{problem}</p> : <p>{timeAdvice(whole)} An empty end stays open.</p>}
      <Button type="submit" variant="primary">
        Apply
      </Button>
    </form>
  );
}
