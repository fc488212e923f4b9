import type { Expected } from "@klogline/parser/model/api/expected";
import type { FindingView } from "@klogline/parser/model/api/findings";
import { type ReactNode, useState } from "react";
import { useExpected, useMarkExpected, useUndoExpected } from "../../api/expected.ts";
import { useIncident } from "../../api/incident.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Field, Form, Hint, Refusal, Stack } from "../../ui/form.tsx";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./expected.module.css";

/** The way to mark a finding as expected, for its owner. */
export function MarkExpected({ finding }: { finding: FindingView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isMarked = useExpected().data?.some((each) => each.finding === finding.id);
  if (useIncident().readOnly || isMarked) return null;
  return (
    <div>
      <Button onClick={() => setOpen(true)}>Mark as expected</Button>
      {isOpen && <MarkDialog finding={finding} onClose={() => setOpen(false)} />}
    </div>
  );
}

function MarkDialog({ finding, onClose }: { finding: FindingView; onClose: () => void }): ReactNode {
  const { update } = useView();
  const [reason, setReason] = useState("");
  const [later, setLater] = useState(false);
  const mark = useMarkExpected();

  function submit(): void {
    mark.mutate({ finding: finding.id, reason, later });
    // The screen goes on to the first finding that is not expected.
    update({ finding: null });
  }

  return (
    <Dialog title="Mark as expected" description={finding.title} holdsInput={reason !== ""} onClose={onClose}>
      <Form onSubmit={submit}>
        <Stack>
          <Field label="Reason" hint="Shown beside the finding, and in reports.">
            {(control) => (
              <input
                {...control}
                data-autofocus
                required
                maxLength={1000}
                value={reason}
                onChange={(event) => setReason(event.target.value)}
              />
            )}
          </Field>
          <label className={styles.later}>
            <input type="checkbox" checked={later} onChange={(event) => setLater(event.target.checked)} />
            Also in later incidents with the same failure and cause
          </label>
          <Hint>
            For <code>klogline report</code> in CI, list its signature <code>{finding.signature}</code> under{" "}
            <code>expected</code> in your rules file.
          </Hint>
          <Refusal error={mark.error} />
        </Stack>
        <DialogActions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={mark.isPending}>
            Mark
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

/** Why a finding is expected, and the way to undo that. */
export function ExpectedReason({ expected: { reason, later, mark } }: { expected: Expected }): ReactNode {
  const { readOnly } = useIncident();
  const undo = useUndoExpected();
  return (
    <li className={styles.reason}>
      <p>
        <strong>Expected{reason && ":"}</strong> {reason}{" "}
        {mark !== null && (
          <Button variant="link" onClick={() => undo.mutate(mark)}>
            {later ? "Undo in all incidents" : "Undo"}
          </Button>
        )}
        {mark === null && !readOnly && "(from the rules file)"}
      </p>
      <Refusal error={undo.error} />
    </li>
  );
}
