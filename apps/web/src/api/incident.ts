import type { Incident } from "@klogline/parser/model/api/incidents";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { createContext, use } from "react";
import { type ApiError, request } from "./request.ts";

const IMPORT_POLL_MS = 250;
/** How soon an open page learns of what others have changed, or that the server is back. */
export const CHANGE_POLL_MS = 3000;

export interface OpenIncident {
  /** `/api/incidents/ID` or `/api/shares/TOKEN`. */
  base: string;
  incident: Incident;
  /** It was opened through a share. */
  readOnly: boolean;
  /** Why the last poll failed, if it did. `incident` may then be out of date. */
  pollError: ApiError | null;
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

/** Whether asking again cannot help: the incident was deleted, or its link was revoked or has expired. */
export function isGone({ statusCode }: ApiError): boolean {
  return statusCode === 404 || statusCode === 410;
}

/** Polls while the page is in sight, and faster during an import. */
export function useIncidentQuery(base: string): UseQueryResult<Incident> {
  return useQuery({
    queryKey: incidentKey(base),
    queryFn: ({ signal }) => request<Incident>(base, { signal }),
    refetchInterval: ({ state: { data, error } }) => {
      if (error) return !isGone(error) && CHANGE_POLL_MS;
      return data?.status === "importing" ? IMPORT_POLL_MS : CHANGE_POLL_MS;
    },
    refetchOnWindowFocus: true,
  });
}
