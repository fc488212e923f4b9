import { Info, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./button.tsx";
import styles from "./notice.module.css";

interface NoticeProps {
  tone?: "info" | "warning" | "error";
  onDismiss?: () => void;
  children: ReactNode;
}

/** A strip across a page, panel or dialog. */
export function Notice({ tone = "info", onDismiss, children }: NoticeProps): ReactNode {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      {tone === "info" ? <Info /> : <TriangleAlert />}
      <div className={styles.text}>{children}</div>
      {onDismiss && (
        <IconButton label="Dismiss" onClick={onDismiss}>
          <X />
        </IconButton>
      )}
    </div>
  );
}
