import type { TimeRange } from "@klogline/parser/model/api/common";
import { GitCompareArrows } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { useIncidentList } from "../../api/incident-list.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field, Form, Hint, Stack } from "../../ui/form.tsx";
import { Answer } from "../../ui/panel-state.tsx";
import { Section } from "../../ui/section.tsx";
import { formatRange, formatTime } from "../../ui/time-format.ts";
import { parseTime, timeAdvice } from "../../ui/time-input.ts";
import { type Baseline, compareWith } from "../../view-state/baseline.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { readView } from "../../view-state/view.ts";
import styles from "./compare.module.css";

type Props = { onChoose: (baseline: Partial<Baseline>) => void };

export function CompareButton(): ReactNode {
  const { incident, readOnly } = useIncident();
  const { update } = useView();
  const [isOpen, setIsOpen] = useState(false);
  const whole = incident.summary?.range;
  const shared = readView(incident.share?.view ?? "").view.baseline;

  function choose(baseline: Partial<Baseline>): void {
    update(compareWith(baseline));
    setIsOpen(false);
  }

  return (
    <>
      <Button variant="quiet" onClick={() => setIsOpen(true)}>
        <GitCompareArrows /> Compare
      </Button>
      {isOpen && (
        <Dialog
          title="Compare with a baseline"
          description="Choose logs from when all was well, and see what is different here."
          size="medium"
          onClose={() => setIsOpen(false)}
        >
          <Stack>
            {!readOnly && <IncidentChoice onChoose={choose} />}
            {shared !== null && (
              <Section title="Another incident">
                <Button variant="link" onClick={() => choose({ baseline: shared })}>
                  Compare with the baseline of this link
                </Button>
              </Section>
            )}
            {whole && <RangeChoice whole={whole} onChoose={choose} />}
            <Section title="A healthy replica">
              <Hint>Open a failing pod's panel. It offers the comparison if its workload has a healthy pod.</Hint>
            </Section>
          </Stack>
        </Dialog>
      )}
    </>
  );
}

function IncidentChoice({ onChoose }: Props): ReactNode {
  const { incident } = useIncident();
  const { zone } = useView().view;
  const read = useIncidentList();
  return (
    <Section title="Another incident">
      <Answer read={read} what="the incidents">
        {(incidents) => {
          const others = incidents.filter(({ id, summary }) => id !== incident.id && summary !== null);
          if (others.length === 0) return <Hint>There is none yet. Import a good run's logs as an incident.</Hint>;
          return (
            <ul className={styles.incidents} aria-label="Incidents">
              {others.map(({ id, title, summary }) => (
                <li key={id}>
                  <button type="button" onClick={() => onChoose({ baseline: id })}>
                    <strong>{title}</strong>
                    <span className={styles.muted}>
                      {summary?.range && formatRange(summary.range, zone, { date: true })}
                    </span>
                    <span className={styles.verdict}>{summary?.verdict ?? "No findings"}</span>
                  </button>
                </li>
              ))}
            </ul>
          );
        }}
      </Answer>
    </Section>
  );
}

/** It starts as the time before the selected range, or else before the chosen finding. */
function RangeChoice({ whole, onChoose }: Props & { whole: TimeRange }): ReactNode {
  const { view } = useView();
  const { finding } = useFinding();
  const written = (timeUs: number): string => formatTime(timeUs, view.zone, { date: true });
  const troubleUs = view.from ?? finding?.fromUs ?? whole.fromUs;
  const endUs = view.baselineTo ?? (troubleUs > whole.fromUs && troubleUs < whole.toUs ? troubleUs : null);
  const [typed, setTyped] = useState({
    From: written(view.baselineFrom ?? whole.fromUs),
    To: endUs === null ? "" : written(endUs),
  });
  const [problems, setProblems] = useState<{ From?: string; To?: string }>({});

  function submit(): void {
    const baselineFrom = parseTime(typed.From, view.zone, whole);
    const baselineTo = parseTime(typed.To, view.zone, { ...whole, fromUs: baselineFrom ?? whole.fromUs });
    if (baselineFrom === null) setProblems({ From: timeAdvice(whole) });
    else if (baselineTo === null) setProblems({ To: timeAdvice(whole) });
    else if (baselineTo <= baselineFrom) setProblems({ To: "The end must come after the start." });
    else onChoose({ baselineFrom, baselineTo });
  }

  return (
    <Section title="A time range of this incident">
      <Form onSubmit={submit}>
        <div className={styles.range}>
          {(["From", "To"] as const).map((end) => (
            <Field key={end} label={end} problem={problems[end]}>
              {(control) => (
                <input
                  {...control}
                  autoComplete="off"
                  value={typed[end]}
                  onChange={(event) => setTyped({ ...typed, [end]: event.target.value })}
                />
              )}
            </Field>
          ))}
          <Button type="submit" className={styles.apply}>
            Compare with this range
          </Button>
        </div>
      </Form>
    </Section>
  );
}
