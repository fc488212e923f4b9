import type { Slice } from "@klogline/parser/model/api/sources";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Field, Form } from "../../ui/form.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { parseTime, timeAdvice } from "../../ui/time-input.ts";
import { lastMinutes, rangeOf, SPANS } from "./slices.ts";
import styles from "./sources.module.css";

type Range = Pick<Slice, "from" | "to">;

export function RangeForm({ range, onChange }: { range: Range; onChange: (range: Range) => void }): ReactNode {
  const near = { fromUs: Date.parse(range.from) * 1000, toUs: Date.parse(range.to) * 1000 };
  const shown = {
    from: formatTime(near.fromUs, "UTC", { date: true }),
    to: formatTime(near.toUs, "UTC", { date: true }),
  };
  // What was typed counts for as long as the range is the one that it was typed over.
  const [draft, setDraft] = useState({ over: "", ...shown, problem: "" });
  const over = range.from + range.to;
  const typed = draft.over === over ? draft : { over, ...shown, problem: "" };

  function apply(): void {
    const [fromUs, toUs] = [parseTime(typed.from, "UTC", near), parseTime(typed.to, "UTC", near)];
    if (fromUs === null || toUs === null) setDraft({ ...typed, problem: timeAdvice(near) });
    else if (fromUs >= toUs) setDraft({ ...typed, problem: "The range must start before it ends." });
    else {
      setDraft({ ...typed, over: "" });
      onChange(rangeOf(fromUs / 1000, toUs / 1000));
    }
  }

  return (
    <Form onSubmit={apply}>
      <div className={styles.range}>
        {(["from", "to"] as const).map((end) => (
          <Field key={end} label={end === "from" ? "From (UTC)" : "To (UTC)"}>
            {(control) => (
              <input
                {...control}
                value={typed[end]}
                spellCheck={false}
                onChange={({ target }) => setDraft({ ...typed, [end]: target.value })}
              />
            )}
          </Field>
        ))}
        <Button type="submit">Apply</Button>
        <div className={styles.spans}>
          <span>Last</span>
          {SPANS.map(({ label, minutes }) => (
            <Button
              key={label}
              variant="quiet"
              aria-label={`Last ${label}`}
              onClick={() => onChange(lastMinutes(minutes, Date.now()))}
            >
              {label}
            </Button>
          ))}
        </div>
      </div>
      {typed.problem && (
        <p role="alert" className={styles.problem}>
          {typed.problem}
        </p>
      )}
    </Form>
  );
}
