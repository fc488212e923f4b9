import type { Incident, IncidentPatch } from "@klogline/parser/model/api/incidents";
import { keepPreviousData, type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { incidentKey } from "./incident.ts";
import { queryString, request } from "./request.ts";
import { type Action, useAction } from "./use-action.ts";

const IMPORT_POLL_MS = 1000;
export const LIST_KEY = ["incidents"];

export function baseOf(id: string): string {
  return `/api/incidents/${encodeURIComponent(id)}`;
}

/** Polls for as long as any import runs. */
export function useIncidentList(search = ""): UseQueryResult<Incident[]> {
  return useQuery({
    queryKey: [...LIST_KEY, search],
    queryFn: ({ signal }) =>
      request<Incident[]>(`/api/incidents${queryString({ search: search || null })}`, { signal }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => state.data?.some(({ status }) => status === "importing") === true && IMPORT_POLL_MS,
    refetchOnWindowFocus: true,
  });
}

export function usePatchIncident(id: string): Action<Incident, IncidentPatch> {
  const client = useQueryClient();
  return useAction({
    mutationFn: (json) => request<Incident>(baseOf(id), { method: "PATCH", json }),
    onSuccess(incident) {
      client.setQueryData(incidentKey(baseOf(id)), incident);
      client.setQueriesData<Incident[]>({ queryKey: LIST_KEY }, (list) =>
        list?.map((other) => (other.id === id ? incident : other)),
      );
    },
    onError: () => client.invalidateQueries({ queryKey: incidentKey(baseOf(id)) }),
  });
}

export function useDeleteIncident(id: string): Action<void, void> {
  const client = useQueryClient();
  return useAction({
    mutationFn: () => request<void>(baseOf(id), { method: "DELETE" }),
    onSuccess() {
      client.setQueriesData<Incident[]>({ queryKey: LIST_KEY }, (list) => list?.filter((other) => other.id !== id));
    },
  });
}
