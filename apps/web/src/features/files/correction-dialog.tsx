import type { FileReceipt, Guess, StreamReceipt } from "@klogline/parser/model/api/files";
import { HOUR_US, MINUTE_US, SECOND_US } from "@klogline/parser/model/time";
import { type ReactNode, useEffect, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { usePatchIncident } from "../../api/incident-list.ts";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Field, Form, Refusal } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { createSignal, useSignal } from "../../ui/signal.ts";
import { useView } from "../../view-state/use-view.tsx";
import { alreadySo, NOTHING_TYPED, readSettings, type Scope, type Typed, withCorrection } from "./corrections.ts";
import styles from "./files.module.css";

/** What the user pointed at. The dialog offers it, and everything wider. */
export interface Correcting {
  file?: FileReceipt;
  stream?: StreamReceipt;
  about?: Guess["about"];
}

export function streamName({ section, component, node }: StreamReceipt): string {
  return [section, component, node && `on ${node}`].filter(Boolean).join(" ") || "Unnamed";
}

function scopesOf({ file, stream }: Correcting): { label: string; scope: Scope; guesses?: Guess[] }[] {
  const inFile = { file: file?.name, fileId: file?.id };
  return [
    ...(stream
      ? [
          {
            label: `The stream ${streamName(stream)}`,
            scope: { ...inFile, stream: stream.key },
            guesses: stream.guesses,
          },
        ]
      : []),
    ...(file === undefined ? [] : [{ label: `The file ${file.name}`, scope: inFile, guesses: file.guesses }]),
    { label: "All files", scope: {} },
  ];
}

const beingCorrected = createSignal<Correcting>();

/** It is rendered apart from the button that opens it, which someone else's correction may remove. */
export function CorrectionDialog(): ReactNode {
  const correcting = useSignal(beingCorrected);
  useEffect(() => close, []);
  return correcting && <CorrectionForm correcting={correcting} onClose={close} />;
}

function close(): void {
  beingCorrected.set(null);
}

function CorrectionForm({ correcting, onClose }: { correcting: Correcting; onClose: () => void }): ReactNode {
  const { incident } = useIncident();
  const { zone } = useView().view;
  const patch = usePatchIncident(incident.id);
  const scopes = scopesOf(correcting);
  const [scopeAt, setScopeAt] = useState(0);
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const [unitUs, setUnitUs] = useState(SECOND_US);
  const [submitted, setSubmitted] = useState(false);
  const { settings, problems } = readSettings(typed, unitUs, zone);
  // The list as it was when the dialog opened, so that the server can tell what others have changed since.
  const [seen, setSeen] = useState(incident.corrections);
  const hasConflict = patch.error?.code === "edit-conflict";
  const { scope, guesses } = scopes[scopeAt]!;
  const all = useRead("files", guesses ? null : { limit: 1000 }).data;
  const allGuesses = all && all.total === all.files.length ? all.files.flatMap((file) => file.guesses) : [];
  const unchanged = alreadySo(settings, guesses ?? allGuesses);

  function submit(): void {
    setSubmitted(true);
    if (Object.keys(problems).length > 0) return;
    const previousCorrections = hasConflict ? incident.corrections : seen;
    setSeen(previousCorrections);
    const corrections = withCorrection(previousCorrections, scope, settings);
    patch.mutate({ corrections, previousCorrections }, { onSuccess: onClose });
  }

  const box = (name: keyof Typed, label: string, hint: string, beside?: ReactNode): ReactNode => (
    <Field label={label} hint={hint} problem={submitted ? problems[name] : undefined}>
      {(control) => (
        <div className={styles.box}>
          <input
            {...control}
            data-autofocus={name === (correcting.about ?? "year") || undefined}
            spellCheck={false}
            value={typed[name]}
            onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
          />
          {beside}
        </div>
      )}
    </Field>
  );

  return (
    <Dialog
      title="Correct the clock or node"
      description="Fill in only what is wrong. The incident is then re-indexed, and notes and links keep their lines."
      size="medium"
      holdsInput={typed !== NOTHING_TYPED}
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <div className={styles.boxes}>
          <Field label="Apply to">
            {(control) => (
              <select {...control} value={scopeAt} onChange={(event) => setScopeAt(Number(event.target.value))}>
                {scopes.map(({ label }, at) => (
                  <option key={label} value={at}>
                    {label}
                  </option>
                ))}
              </select>
            )}
          </Field>
          {box("node", "Node", "The node that wrote the log.")}
          {box("year", "Year", "Of the first entry, for times written without one.")}
          {box("zone", "Zone", "For times written without one: +05:30, Europe/Berlin.")}
          {box(
            "offset",
            "Offset",
            "Added to every time. Negative if the clock ran ahead.",
            <select aria-label="Unit" value={unitUs} onChange={(event) => setUnitUs(Number(event.target.value))}>
              <option value={SECOND_US}>seconds</option>
              <option value={MINUTE_US}>minutes</option>
              <option value={HOUR_US}>hours</option>
            </select>,
          )}
          {box("anchor", "Anchor", `Date and time, in ${zone}, of capture for ages or of boot for uptimes.`)}
        </div>
        {unchanged.length > 0 && (
          <Notice>
            These logs have that {unchanged.join(" and ")} already. Setting it confirms it, and moves no entry.
          </Notice>
        )}
        <Refusal error={patch.error} />
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            type="submit"
            variant="primary"
            disabled={patch.isPending || Object.keys({ ...settings, ...problems }).length === 0}
          >
            {hasConflict ? "Replace theirs" : "Apply"}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

/** Nothing, through a share. */
export function CorrectButton({
  correcting,
  label,
  children,
}: {
  correcting: Correcting;
  label?: string;
  children: ReactNode;
}): ReactNode {
  if (useIncident().readOnly) return null;
  return (
    <Button aria-label={label} onClick={() => beingCorrected.set(correcting)}>
      {children}
    </Button>
  );
}
