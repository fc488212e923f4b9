import type { Note } from "@klogline/parser/model/api/incidents";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { CHANGE_POLL_MS, useIncident } from "./incident.ts";
import { request } from "./request.ts";

/** Invalidate this after changing a note. */
export function notesKey(base: string): string[] {
  return ["notes", base];
}

/** Empty for a share that does not show notes. Each caller that `polls` has a timer of its own, so one is enough. */
export function useNotes({ polls = false } = {}): UseQueryResult<Note[]> {
  const { base, incident } = useIncident();
  return useQuery({
    queryKey: [...notesKey(base), incident.revision],
    queryFn: ({ signal }) => (incident.share?.notes === false ? [] : request<Note[]>(`${base}/notes`, { signal })),
    refetchInterval: polls && CHANGE_POLL_MS,
  });
}
