import type { Share, ShareInput } from "@klogline/parser/model/api/shares";
import { useQuery } from "@tanstack/react-query";
import { Link } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useIncident } from "../../api/incident.ts";
import { request } from "../../api/request.ts";
import { SERVER_INFO } from "../../api/server-info.ts";
import { useAction } from "../../api/use-action.ts";
import { useCancellation } from "../../api/use-cancellation.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Form, Refusal, Stack, StackFooter } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import { isComplete, RedactionChoices, type RedactionProps, redactionOptions } from "../../ui/redaction-choices.tsx";
import { Switch } from "../../ui/switch.tsx";
import { useView } from "../../view-state/use-view.tsx";
import { writeView } from "../../view-state/view.ts";
import styles from "./share.module.css";
import { ShareList, useRenewShares } from "./share-list.tsx";

const HOUR_MS = 3_600_000;
const LIFETIMES = [
  { label: "Never", hours: 0 },
  { label: "In an hour", hours: 1 },
  { label: "In a day", hours: 24 },
  { label: "In 7 days", hours: 7 * 24 },
  { label: "In 30 days", hours: 30 * 24 },
];

interface ShareDialogProps extends RedactionProps {
  onExport: () => void;
  onClose: () => void;
}

export function ShareDialog({ redaction, onRedaction, onExport, onClose }: ShareDialogProps): ReactNode {
  const { base } = useIncident();
  const { view } = useView();
  const localOnly = useQuery(SERVER_INFO).data?.localOnly;
  const [hours, setHours] = useState(0);
  const [notes, setNotes] = useState(false);
  const [withBaseline, setWithBaseline] = useState(false);
  const building = useCancellation();
  const create = useAction({
    // A live link is made at once, so cancelling would only hide that it exists.
    mutationFn: (json: ShareInput) =>
      request<Share>(`${base}/shares`, { method: "POST", json, signal: json.redact ? building.start() : undefined }),
    onSettled: useRenewShares(),
  });
  const isBuilding = create.isPending && Boolean(create.variables?.redact);
  const lostSearches = create.data?.lostSearches ?? [];

  function cancel(): void {
    create.reset();
    building.cancel();
  }

  function submit(): void {
    const expiresAt = hours === 0 ? null : new Date(Date.now() + hours * HOUR_MS).toISOString();
    const baseline = withBaseline && !redaction.on ? view.baseline : null;
    create.mutate({ view: writeView(view), expiresAt, notes, baseline, redact: redactionOptions(redaction) ?? false });
  }

  return (
    <Dialog
      title="Share"
      description="A read-only link that opens this view: its range, filters, finding and selected line."
      size="medium"
      onClose={onClose}
    >
      <Form onSubmit={submit}>
        <Stack>
          {localOnly && (
            <Notice>
              A link will work only on this machine, since the server listens nowhere else. For someone else,{" "}
              <Button variant="link" onClick={onExport}>
                export a post-mortem
              </Button>
              .
            </Notice>
          )}
          <Switch checked={notes} onChange={setNotes}>
            Include the notes
          </Switch>
          {view.baseline !== null && !redaction.on && (
            <Switch checked={withBaseline} onChange={setWithBaseline}>
              Include the comparison, which shows the baseline's title, patterns and objects
            </Switch>
          )}
          {view.baseline !== null && redaction.on && <p>A redacted link opens without the baseline.</p>}
          <RedactionChoices redaction={redaction} onRedaction={onRedaction} />
          {redaction.on ? (
            <p>The link shows a frozen, redacted copy of the whole incident. Later files and notes do not reach it.</p>
          ) : (
            <Notice tone="warning">
              Anyone with the link can read <strong>the whole incident, whatever the filter</strong>. It is live: files
              that you add later show too.
            </Notice>
          )}
          <StackFooter>
            <div className={styles.create}>
              <label>
                Expires{" "}
                <select value={hours} onChange={(event) => setHours(Number(event.target.value))}>
                  {LIFETIMES.map(({ label, hours }) => (
                    <option key={label} value={hours}>
                      {label}
                    </option>
                  ))}
                </select>
              </label>
              {isBuilding && <Button onClick={cancel}>Cancel</Button>}
              <Button
                type="submit"
                variant="primary"
                data-autofocus
                disabled={create.isPending || !isComplete(redaction)}
              >
                <Link /> {isBuilding ? "Making the redacted copy…" : "Create link"}
              </Button>
            </div>
            {lostSearches.length > 0 && (
              <Notice tone="warning">
                The link opens without your search for {lostSearches.map((search) => `“${search}”`).join(" and ")}: in
                the redacted copy, no search finds the same entries. A redacted export can give exactly those.
              </Notice>
            )}
            <Refusal error={create.error} />
          </StackFooter>
        </Stack>
      </Form>
      <ShareList newId={create.data?.id} />
    </Dialog>
  );
}
