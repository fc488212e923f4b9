import type { FailedUpload } from "@klogline/parser/model/api/incidents";
import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { incidentKey, useIncident } from "../../api/incident.ts";
import { request } from "../../api/request.ts";
import { useAction } from "../../api/use-action.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import styles from "./importing.module.css";

export function FailedUploadNotice({ upload }: { upload: FailedUpload }): ReactNode {
  const { base } = useIncident();
  const client = useQueryClient();
  const path = `${base}/failed-uploads/${upload.id}`;
  const decide = useAction({
    mutationFn: (choice: "retry" | "discard") =>
      choice === "retry" ? request(`${path}/retry`, { method: "POST" }) : request(path, { method: "DELETE" }),
    onSettled: () => client.invalidateQueries({ queryKey: incidentKey(base) }),
  });
  return (
    <Notice tone="warning">
      {upload.title} could not be added, and is not part of this incident. {decide.error?.message}{" "}
      <span className={styles.ways}>
        <Button variant="link" onClick={() => decide.mutate("retry")}>
          Try again
        </Button>
        <Button variant="link" onClick={() => decide.mutate("discard")}>
          Discard the upload
        </Button>
      </span>
    </Notice>
  );
}
