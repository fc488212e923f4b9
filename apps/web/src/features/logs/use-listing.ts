import type { EntriesPage, EntriesQuery, Entry } from "@klogline/parser/model/api/entries";
import { keepPreviousData, type UseQueryResult, useQueries, useQuery, useQueryClient } from "@tanstack/react-query";
import { useIncident } from "../../api/incident.ts";
import type { ApiError } from "../../api/request.ts";
import { readOptions } from "../../api/use-read.ts";
import { PAGE_ROWS, pagesOf } from "../../ui/scroll-scale.ts";

/** Rows fetched on either side of those in view. */
const MARGIN_ROWS = 40;

/** How the server refuses an entry's id. That of an unknown file, such as 9:9, it tries as a time. */
const NOWHERE = ["no-such-entry", "invalid-time"];

/** A request to show the entries of a query from some place on. */
export interface Seek {
  query: EntriesQuery;
  /** As the API's `at`. */
  at: string;
  /** The table returns to where the user left it, with `at` as its top row. */
  resumes: boolean;
  /** Tells a repeated request from the one before. */
  serial: number;
}

export interface Listing extends Seek {
  /** The counts, and the rank and entry that `at` led to. */
  found: EntriesPage;
}

function pageQuery(query: EntriesQuery, rank: number): EntriesQuery {
  return { ...query, at: String(rank), limit: PAGE_ROWS };
}

/** Answers only when the rows around the place have come too, so that the old rows give way to new ones at once. */
export function useListing(seek: Seek | null): UseQueryResult<Listing> {
  const open = useIncident();
  return useQuery({
    queryKey: ["listing", open.base, open.incident.revision, seek],
    enabled: seek !== null,
    placeholderData: keepPreviousData,
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
    queryFn: async (context) => {
      const { query, at } = seek!;
      const find = (place: string): Promise<EntriesPage> =>
        readOptions(open, "entries", { ...query, at: place, limit: 1 }).queryFn(context);
      // A damaged link may name an entry of a file that is not there, and the rest of its view still applies.
      const found = await find(at).catch((error: ApiError) => {
        if (NOWHERE.includes(error.code)) return find("0");
        throw error;
      });
      const pages = pagesOf(found.rank - MARGIN_ROWS, found.rank + MARGIN_ROWS, found.rows);
      await Promise.all(
        pages.map((rank) => context.client.prefetchQuery(readOptions(open, "entries", pageQuery(query, rank)))),
      );
      return { ...seek!, found };
    },
  });
}

export interface LoadedRows {
  byRank: Map<number, Entry>;
  failed: UseQueryResult<EntriesPage> | undefined;
  /** Gives the entry at any rank, fetching its page if need be. */
  fetchRow(rank: number): Promise<Entry | undefined>;
}

/** The rows from rank `first` to `last` and around them, as far as they have come. */
export function useRows({ query, found }: Listing, first: number, last: number): LoadedRows {
  const open = useIncident();
  const client = useQueryClient();
  const pages = useQueries({
    queries: pagesOf(first - MARGIN_ROWS, last + MARGIN_ROWS, found.rows).map((rank) =>
      readOptions(open, "entries", pageQuery(query, rank)),
    ),
  });
  const byRank = new Map<number, Entry>();
  for (const { data } of pages) {
    for (const [index, entry] of data?.entries.entries() ?? []) byRank.set(data!.rank + index, entry);
  }
  return {
    byRank,
    failed: pages.find(({ isError }) => isError),
    async fetchRow(rank) {
      const start = rank - (rank % PAGE_ROWS);
      const options = readOptions(open, "entries", pageQuery(query, start));
      await client.prefetchQuery(options);
      return client.getQueryData<EntriesPage>(options.queryKey)?.entries[rank - start];
    },
  };
}
