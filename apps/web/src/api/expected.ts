import type { Expected, ExpectedInput } from "@klogline/parser/model/api/expected";
import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { CHANGE_POLL_MS, useIncident } from "./incident.ts";
import { request } from "./request.ts";
import { type Action, useAction } from "./use-action.ts";

/** The findings that are marked as expected. Each caller that `polls` has a timer of its own, so one is enough. */
export function useExpected({ polls = false } = {}): UseQueryResult<Expected[]> {
  const { base, incident } = useIncident();
  return useQuery({
    queryKey: ["expected", base, incident.revision],
    queryFn: ({ signal }) => request<Expected[]>(`${base}/expected`, { signal }),
    staleTime: CHANGE_POLL_MS,
    refetchInterval: polls && CHANGE_POLL_MS,
  });
}

function useMarkAction<Input>(send: (path: string, input: Input) => Promise<unknown>): Action<unknown, Input> {
  const { base } = useIncident();
  const client = useQueryClient();
  return useAction({
    mutationFn: (input: Input) => send(`${base}/expected`, input),
    onSettled: () => client.invalidateQueries({ queryKey: ["expected"] }),
  });
}

export function useMarkExpected(): Action<unknown, ExpectedInput> {
  return useMarkAction((path, json) => request(path, { method: "POST", json }));
}

/** Takes the mark's id. */
export function useUndoExpected(): Action<unknown, string> {
  return useMarkAction((path, mark) => request(`${path}/${mark}`, { method: "DELETE" }));
}
