import type { Share } from "@klogline/parser/model/api/shares";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { ExternalLink } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { incidentKey, useIncident } from "../../api/incident.ts";
import { request } from "../../api/request.ts";
import { useAction } from "../../api/use-action.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Hint } from "../../ui/form.tsx";
import { Answer } from "../../ui/panel-state.tsx";
import { Section } from "../../ui/section.tsx";
import { formatTime } from "../../ui/time-format.ts";
import { useView } from "../../view-state/use-view.tsx";
import styles from "./share.module.css";

/** Renews the list and the incident's count of links: the list's key lies under the incident's. */
export function useRenewShares(): () => Promise<void> {
  const client = useQueryClient();
  const { base } = useIncident();
  return () => client.invalidateQueries({ queryKey: incidentKey(base) });
}

export function ShareList({ newId }: { newId: string | undefined }): ReactNode {
  const { base } = useIncident();
  const read = useQuery({
    queryKey: [...incidentKey(base), "shares"],
    queryFn: ({ signal }) => request<Share[]>(`${base}/shares`, { signal }),
  });
  return (
    <div className={styles.links}>
      <Section title="Links to this incident">
        <Answer read={read} what="the links">
          {(shares) =>
            shares.length === 0 ? (
              <Hint>None yet.</Hint>
            ) : (
              <ul aria-label="Links">
                {shares
                  .toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))
                  .map((share) => (
                    <ShareRow key={share.id} share={share} isNew={share.id === newId} />
                  ))}
              </ul>
            )
          }
        </Answer>
      </Section>
    </div>
  );
}

function ShareRow({ share, isNew }: { share: Share; isNew: boolean }): ReactNode {
  const { base } = useIncident();
  const { zone } = useView().view;
  const address = useRef<HTMLInputElement>(null);
  const [asking, setAsking] = useState(false);
  const revoke = useAction({
    mutationFn: () => request(`${base}/shares/${share.id}`, { method: "DELETE" }),
    onSuccess: useRenewShares(),
  });
  useEffect(() => {
    if (isNew) address.current?.focus();
  }, [isNew]);

  const when = (iso: string): string =>
    `${formatTime(Date.parse(iso) * 1000, zone, { date: true }).slice(0, -3)} ${zone}`;
  const facts = [
    share.redacted ? "Redacted copy" : "Live",
    share.notes ? "with notes" : "without notes",
    ...(share.baseline === null ? [] : ["with a baseline"]),
    `made ${when(share.createdAt)}`,
    share.expiresAt ? `${share.expired ? "expired" : "expires"} ${when(share.expiresAt)}` : "never expires",
  ];
  return (
    <li className={styles.share} data-new={isNew} data-expired={share.expired}>
      <div>
        <input ref={address} aria-label="Link" readOnly value={share.url} onFocus={(event) => event.target.select()} />
        {!share.expired && (
          <>
            <CopyButton text={share.url} label="Copy the link" />
            <IconButton label="Open the link" onClick={() => open(share.url, "_blank", "noopener")}>
              <ExternalLink />
            </IconButton>
          </>
        )}
        <Button onClick={() => setAsking(true)}>Revoke</Button>
      </div>
      <Hint>{facts.join(" · ")}</Hint>
      {asking && (
        <ConfirmDialog
          title="Revoke this link?"
          verb="Revoke"
          action={revoke}
          onConfirm={() => revoke.mutate()}
          onClose={() => setAsking(false)}
        >
          It stops working at once, for everyone who has it. This cannot be undone.
        </ConfirmDialog>
      )}
    </li>
  );
}
