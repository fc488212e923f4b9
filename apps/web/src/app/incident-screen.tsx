import type { ReactNode } from "react";
import { BottomTabs } from "./bottom-tabs.tsx";
import { HeaderActions } from "./header-actions.tsx";

export function IncidentScreen(): ReactNode {
  return (
    <>
      <HeaderActions />
      <BottomTabs />
    </>
  );
}
