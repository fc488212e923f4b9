import type { Incident } from "@klogline/parser/model/api/incidents";
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { IncidentContext, isGone, useIncidentQuery } from "../api/incident.ts";
import { ImportPage } from "../features/importing/import-page.tsx";
import { Page } from "../ui/page.tsx";
import { Loading } from "../ui/panel-state.tsx";
import { ViewProvider } from "../view-state/use-view.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { Unavailable } from "./unavailable.tsx";

const loadScreen = (): Promise<{ default: () => ReactNode }> =>
  import("./incident-screen.tsx").then(({ IncidentScreen }) => ({ default: IncidentScreen }));
const IncidentScreen = lazy(loadScreen);

/** The server has a first import's summary a moment before it has cleared up after it. That moment is no re-index. */
function useIsFirstImport(incident: Incident | undefined): boolean {
  const [was, setWas] = useState(false);
  const is = Boolean(incident?.progress) && (was || !incident?.summary);
  if (is !== was) setWas(is);
  return is;
}

export function IncidentRoute({ base, readOnly }: { base: string; readOnly: boolean }): ReactNode {
  const { data: incident, error, refetch } = useIncidentQuery(base);
  const isClearingUp = useIsFirstImport(incident) && Boolean(incident?.summary);
  const open = useMemo(
    () =>
      incident && {
        base,
        incident: isClearingUp ? { ...incident, progress: null } : incident,
        readOnly,
        pollError: error,
      },
    [base, incident, isClearingUp, readOnly, error],
  );
  // Fetched while the import runs. A failure shows when the screen is rendered.
  useEffect(() => void loadScreen().catch(() => {}), []);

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
          <CrashGuard what="the screen">
            <Suspense fallback={<Loading what="the incident" />}>
              <IncidentScreen />
            </Suspense>
          </CrashGuard>
        </ViewProvider>
      ) : (
        <Page linked={!readOnly}>
          <ImportPage />
        </Page>
      )}
    </IncidentContext>
  );
}
