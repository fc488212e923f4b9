import type { ReadAnswer, ReadName, ReadQuery } from "@klogline/parser/model/api/reads";
import { keepPreviousData, type QueryFunctionContext, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type OpenIncident, useIncident } from "./incident.ts";
import { type Parameters, queryString, request } from "./request.ts";

/** Scrolling and zooming leave many answers behind. */
const KEEP_UNUSED_MS = 60_000;

interface ReadOptions<Name extends ReadName> {
  queryKey: unknown[];
  queryFn: (context: QueryFunctionContext) => Promise<ReadAnswer<Name>>;
  staleTime: number;
  gcTime: number;
}

/** For `useQueries` and `fetchQuery`. An answer holds for as long as the incident's revision does. */
export function readOptions<Name extends ReadName>(
  { base, incident }: OpenIncident,
  name: Name,
  query: ReadQuery<Name>,
): ReadOptions<Name> {
  const path = `${base}/${name}${queryString(query as Parameters)}`;
  return {
    queryKey: ["read", incident.revision, path],
    queryFn: ({ signal }) => request(path, { signal }),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: KEEP_UNUSED_MS,
  };
}

/**
 * Reads from the open incident; a null query reads nothing. When the query changes, the request under way is dropped,
 * and the old answer stays, with `isPlaceholderData`, until the new one comes.
 */
export function useRead<Name extends ReadName>(
  name: Name,
  query: ReadQuery<Name> | null,
): UseQueryResult<ReadAnswer<Name>> {
  const { queryKey, ...options } = readOptions(useIncident(), name, query ?? ({} as ReadQuery<Name>));
  return useQuery({
    ...options,
    queryKey: query ? queryKey : ["read", "nothing"],
    enabled: query !== null,
    placeholderData: query ? keepPreviousData : undefined,
  });
}
