import type { ReactNode } from "react";
import { request } from "../../api/request.ts";
import { useAction } from "../../api/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { countOf } from "../../ui/counts.ts";
import { ProgressBar, Refusal } from "../../ui/form.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { WatchedPull } from "./queries.ts";
import styles from "./sources.module.css";

interface PullProgressProps {
  pull: WatchedPull;
  /** It was cancelled, or its failure was dismissed. */
  onClose: () => void;
}

export function PullProgress({ pull: { route, progress, failure, pollError }, onClose }: PullProgressProps): ReactNode {
  const cancel = useAction({ mutationFn: () => request<void>(route, { method: "DELETE" }), onSuccess: onClose });
  if (failure && !cancel.isPending) {
    return (
      <Notice tone="error" onDismiss={onClose}>
        {failure}
      </Notice>
    );
  }
  const { step = "Counting", share = 0, lines = 0 } = progress ?? {};
  return (
    <>
      <div className={styles.progress}>
        <div>
          <p role="status">{step}…</p>
          <ProgressBar label="Fetched" share={share} />
        </div>
        <span>{countOf(lines, "line")}</span>
        <Button disabled={cancel.isPending} onClick={() => cancel.mutate()}>
          Cancel
        </Button>
      </div>
      <Refusal error={cancel.error ?? pollError} />
    </>
  );
}
