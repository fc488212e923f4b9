import { type ReactNode, useMemo } from "react";
import { IncidentContext, useIncidentQuery } from "../api/incident.ts";
import { ImportPage } from "../features/importing/import-page.tsx";
import { Page } from "../ui/page.tsx";
import { Loading } from "../ui/panel-state.tsx";
import { ViewProvider } from "../view-state/use-view.tsx";
import { IncidentScreen } from "./incident-screen.tsx";
import { isGone, Unavailable } from "./unavailable.tsx";

export function IncidentRoute({ base, readOnly }: { base: string; readOnly: boolean }): ReactNode {
  const { data: incident, error, refetch } = useIncidentQuery(base);
  const open = useMemo(() => incident && { base, incident, readOnly }, [base, incident, readOnly]);

  if (!open || (error && (isGone(error) || !open.incident.summary))) {
    return (
      <Page linked={!readOnly}>
        {error ? <Unavailable error={error} onRetry={() => refetch()} /> : <Loading what="the incident" />}
      </Page>
    );
  }
  return (
    <IncidentContext value={open}>
      {open.incident.summary ? (
        <ViewProvider savedView={open.incident.share?.view}>
          <IncidentScreen />
        </ViewProvider>
      ) : (
        <Page linked={!readOnly}>
          <ImportPage />
        </Page>
      )}
    </IncidentContext>
  );
}
