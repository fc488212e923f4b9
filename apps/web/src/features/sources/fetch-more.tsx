import type { PullRecord } from "@klogline/parser/model/api/sources";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { DatabaseZap } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { incidentKey, useIncident } from "../../api/incident.ts";
import { request } from "../../api/request.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Field, Form, Hint, Refusal, Stack } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Switch } from "../../ui/switch.tsx";
import { formatRange } from "../../ui/time-format.ts";
import { PullProgress } from "./pull-progress.tsx";
import { isRunning, usePull, useStartPull } from "./queries.ts";
import { furtherSlice, type More, SPANS } from "./slices.ts";
import styles from "./sources.module.css";

const CHOICES: [More, string][] = [
  ["earlier", "Earlier lines"],
  ["later", "Later lines"],
  ["pod", "All of one pod"],
];

/** For the owner of an incident that came from a source. A pull goes on while its dialog is closed. */
export function FetchMore(): ReactNode {
  const { base, incident } = useIncident();
  const client = useQueryClient();
  const [isOpen, setIsOpen] = useState(false);
  const [pullId, setPullId] = useState<string | null>(null);
  const { data: pulls = [], refetch } = useQuery({
    queryKey: ["pulls", base],
    queryFn: ({ signal }) => request<PullRecord[]>(`${base}/pulls`, { signal }),
  });
  const pull = usePull(pullId, () => {
    void refetch();
    void client.invalidateQueries({ queryKey: incidentKey(base) });
    setPullId(null);
    setIsOpen(false);
  });
  if (pulls.length === 0) return null;

  function open(): void {
    // Someone else may have fetched more, or made a link.
    void refetch();
    void client.invalidateQueries({ queryKey: incidentKey(base) });
    setIsOpen(true);
  }

  return (
    <>
      <Button variant="quiet" onClick={open}>
        <DatabaseZap /> {isRunning(pull) ? "Fetching…" : pull ? "Fetch failed" : "Fetch more"}
      </Button>
      {isOpen && (
        <Dialog title={`Fetch more from ${pulls[0]!.source}`} onClose={() => setIsOpen(false)}>
          <MoreForm pulls={pulls} isBusy={isRunning(pull)} onStarted={setPullId}>
            {incident.activeShares > 0 && (
              <Notice tone="warning">
                This incident has {countOf(incident.activeShares, "active link")}. Whoever holds one will see the new
                lines.
              </Notice>
            )}
            {pull && <PullProgress key={pullId} pull={pull} onClose={() => setPullId(null)} />}
          </MoreForm>
        </Dialog>
      )}
    </>
  );
}

interface MoreFormProps {
  pulls: PullRecord[];
  isBusy: boolean;
  onStarted: (id: string) => void;
  children: ReactNode;
}

function MoreForm({ pulls, isBusy, onStarted, children }: MoreFormProps): ReactNode {
  const { incident } = useIncident();
  const [more, setMore] = useState<More>("earlier");
  const [minutes, setMinutes] = useState(SPANS[0]!.minutes);
  const [pod, setPod] = useState("");
  const [sweep, setSweep] = useState(pulls[0]!.sweep);
  const start = useStartPull(onStarted);
  const slice = furtherSlice(pulls, more, minutes, pod, Date.now());
  const range = { fromUs: Date.parse(slice.from) * 1000, toUs: Date.parse(slice.to) * 1000 };
  const canFetch = !isBusy && range.fromUs < range.toUs && slice.pod?.[0] !== "";

  function submit(): void {
    if (canFetch)
      start.mutate({ source: pulls[0]!.source, slice, sweep: sweep && more !== "pod", incident: incident.id });
  }

  return (
    <Form onSubmit={submit}>
      <Stack>
        <fieldset className={styles.choices} aria-label="What to fetch">
          {CHOICES.map(([value, label]) => (
            <label key={value}>
              <input type="radio" name="more" checked={more === value} onChange={() => setMore(value)} /> {label}
            </label>
          ))}
        </fieldset>
        {more === "pod" && <PodField pod={pod} onChange={setPod} />}
        <Field label={more === "pod" ? "How far before and after the incident" : "How far"}>
          {(control) => (
            <select {...control} value={minutes} onChange={({ target }) => setMinutes(Number(target.value))}>
              {SPANS.map((span) => (
                <option key={span.minutes} value={span.minutes}>
                  {span.label}
                </option>
              ))}
            </select>
          )}
        </Field>
        {more !== "pod" && (
          <Switch checked={sweep} onChange={setSweep}>
            Sweep: only known failures, and the lines around them
          </Switch>
        )}
        <Hint>
          {range.fromUs < range.toUs
            ? `Fetches ${formatRange(range, "UTC", { date: true })} UTC. The lines join this incident, and the findings are worked out again.`
            : "This incident already reaches the present."}
        </Hint>
        <Refusal error={start.error} />
        {children}
      </Stack>
      <DialogActions>
        <Button type="submit" variant="primary" disabled={!canFetch}>
          Fetch
        </Button>
      </DialogActions>
    </Form>
  );
}

function PodField({ pod, onChange }: { pod: string; onChange: (pod: string) => void }): ReactNode {
  const list = useId();
  const known = useRead("facets", { facet: "pod", search: pod }).data?.values ?? [];
  return (
    <Field label="Pod" hint="Its name, or NAMESPACE/NAME.">
      {(control) => (
        <>
          <input
            {...control}
            list={list}
            value={pod}
            spellCheck={false}
            onChange={({ target }) => onChange(target.value)}
          />
          <datalist id={list}>
            {known.map(({ value, label }) => (
              <option key={value} value={label} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}
