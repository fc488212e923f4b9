import type { Incident } from "@klogline/parser/model/api/incidents";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { request } from "./request.ts";

const IMPORT_POLL_MS = 250;

export interface OpenIncident {
  /** `/api/incidents/ID` or `/api/shares/TOKEN`. */
  base: string;
  incident: Incident;
  /** It was opened through a share. */
  readOnly: boolean;
}

export const IncidentContext = createContext<OpenIncident | null>(null);

export function useIncident(): OpenIncident {
  const open = use(IncidentContext);
  if (!open) throw new Error("useIncident needs an IncidentContext");
  return open;
}

/** Invalidate this after changing an incident. A new revision then renews every read. */
export function incidentKey(base: string): string[] {
  return ["incident", base];
}

/** Polls for as long as an import runs. */
export function useIncidentQuery(base: string): UseQueryResult<Incident> {
  return useQuery({
    queryKey: incidentKey(base),
    queryFn: ({ signal }) => request<Incident>(base, { signal }),
    refetchInterval: ({ state }) => state.data?.status === "importing" && !state.error && IMPORT_POLL_MS,
    refetchOnWindowFocus: true,
  });
}
