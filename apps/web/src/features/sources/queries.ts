import type { Pull, PullRequest, SourceInfo } from "@klogline/parser/model/api/sources";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { type ApiError, request } from "../../api/request.ts";
import { type Action, useAction } from "../../api/use-action.ts";

const POLL_MS = 300;

export function useSources(): UseQueryResult<SourceInfo[]> {
  return useQuery({
    queryKey: ["sources"],
    queryFn: ({ signal }) => request<SourceInfo[]>("/api/sources", { signal }),
  });
}

export function useStartPull(onStarted: (id: string) => void): Action<Pull, PullRequest> {
  return useAction({
    mutationFn: (json) => request<Pull>("/api/pulls", { method: "POST", json }),
    onSuccess: ({ id }) => onStarted(id),
  });
}

export interface WatchedPull {
  route: string;
  progress: Pull["progress"] | undefined;
  /** Why it ended without an incident. */
  failure: string | null;
  /** Why the last poll failed. The pull may be going on. */
  pollError: ApiError | null;
}

/** Follows a pull until it ends. */
export function usePull(id: string | null, onDone: (incidentId: string) => void): WatchedPull | null {
  const route = `/api/pulls/${encodeURIComponent(id ?? "")}`;
  const { data, error } = useQuery({
    queryKey: ["pull", id],
    queryFn: ({ signal }) => request<Pull>(route, { signal }),
    enabled: id !== null,
    refetchInterval: ({ state }) =>
      state.error?.statusCode !== 404 && (state.data?.status ?? "fetching") === "fetching" && POLL_MS,
  });
  const finish = useEffectEvent(onDone);
  const incident = data?.incident;
  useEffect(() => {
    if (incident) finish(incident);
  }, [incident]);
  if (id === null) return null;
  const failure = error?.statusCode === 404 ? error.message : (data?.error ?? null);
  return { route, progress: data?.progress, failure, pollError: error };
}

export function isRunning(pull: WatchedPull | null): boolean {
  return pull?.failure === null;
}
