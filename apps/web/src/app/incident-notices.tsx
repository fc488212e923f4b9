import type { ReactNode } from "react";
import { ImportNotices } from "../features/importing/import-notices.tsx";
import { LinkNotice } from "./link-notice.tsx";

/** Strips under the header, for what the reader must know before trusting the screen. */
export function IncidentNotices(): ReactNode {
  return (
    <>
      <LinkNotice />
      <ImportNotices />
    </>
  );
}
