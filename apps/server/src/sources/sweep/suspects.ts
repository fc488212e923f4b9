import type { Query, Source, WriterCount } from "../source.ts";
import { type FailureSearch, failureSearches } from "./failure-searches.ts";

const SEVERITIES = ["critical", "major", "minor"];

/** A writer with lines that have the words of one kind of failure. */
export interface Suspect extends WriterCount, FailureSearch {
  /** Selects those lines. */
  query: Query;
  /** Its count is of a sample. */
  sampled: boolean;
}

/** In the order to look at them: each kind's busiest writer before any kind's second, so that no kind crowds out another. */
export async function suspectsIn(source: Source, query: Query, slug: string | undefined): Promise<Suspect[]> {
  const searches = failureSearches().filter(({ kind }) => slug === undefined || kind.slug === slug);
  const counts = await source.countEach(
    query,
    searches.map(({ words }) => words),
  );
  const ranked: { suspect: Suspect; rank: number }[] = [];
  for (const search of searches.filter((_, at) => counts[at]! > 0)) {
    const withWords = { ...query, words: search.words };
    const { writers, sampled } = await source.writers(withWords);
    for (const [place, writer] of writers.sort((a, b) => b.lines - a.lines).entries()) {
      const suspect = { ...search, ...writer, sampled, query: { ...withWords, exactly: writer.exactly } };
      ranked.push({ suspect, rank: place * SEVERITIES.length + SEVERITIES.indexOf(search.kind.severity) });
    }
  }
  return ranked.sort((a, b) => a.rank - b.rank).map(({ suspect }) => suspect);
}
