import type { EntriesPage } from "@klogline/parser/model/api/entries";
import type { ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { cutMiddle } from "../../ui/names.ts";
import { Notice } from "../../ui/notice.tsx";
import { Empty } from "../../ui/panel-state.tsx";
import { useFilterWording } from "../../view-state/filter-wording.ts";
import { type ChosenFilter, chosenFilters, hasFilters, NO_FILTERS } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import type { View } from "../../view-state/view.ts";
import { useHiddenSelection } from "./use-hidden-selection.ts";
import type { Listing } from "./use-listing.ts";

/** What the table leaves out, or adds, that the filter bar does not tell. */
export function LogNotices({ listing: { query, found } }: { listing: Listing }): ReactNode {
  const { view, filters, update } = useView();
  const lifted = view.context && view.entry !== null && hasFilters(view);
  const hidden = useHiddenSelection(query);
  const otherLines = useRead("other-lines", view.q.length > 0 ? { q: view.q[0], limit: 1 } : null).data;
  const other = otherLines?.lines[0];
  if (lifted) {
    return (
      <Notice>
        Showing context: the filters are lifted in this table.{" "}
        <Button variant="link" onClick={() => update({ context: false })}>
          Back to the matches
        </Button>
      </Notice>
    );
  }
  return (
    <>
      {hidden?.by === "fold" && (
        <Notice>
          The selected entry is one of {formatCount(hidden.repeats)} repeats folded into the marked row.{" "}
          <Button variant="link" onClick={() => update({ foldRepeats: false })}>
            Unfold
          </Button>
        </Notice>
      )}
      {hidden?.by === "filters" && (
        <Notice>
          The filters hide the selected entry.{" "}
          <Button variant="link" onClick={() => update({ context: true })}>
            Show it in context
          </Button>
        </Notice>
      )}
      {found.undated > 0 && (filters.from ?? filters.to) && (
        <Notice>
          The time filter leaves out {countOf(found.undated, "entry", "entries")} with no wall-clock time.
        </Notice>
      )}
      {other && (
        <Notice>
          The text is also in {countOf(otherLines.total, "line")} outside any entry.{" "}
          <Button variant="link" onClick={() => update({ textFile: other.fileId, textLine: other.line })}>
            Open {cutMiddle(other.file, 40)} at line {formatCount(other.line)}
          </Button>
        </Notice>
      )}
    </>
  );
}

function FilterWords({ filter }: { filter: ChosenFilter }): ReactNode {
  const { kind, text } = useFilterWording(filter);
  return `${kind} "${cutMiddle(text, 60)}"`;
}

function FilterList({ view }: { view: View }): ReactNode {
  const chosen = chosenFilters(view);
  const timed = view.from !== null || view.to !== null;
  const parts = [
    ...chosen.map((filter) => <FilterWords key={`${filter.mode} ${filter.name} ${filter.value}`} filter={filter} />),
    ...(view.failing ? ["only failing"] : []),
    ...(timed ? ["the time range"] : []),
  ];
  return parts.flatMap((part, at) => (at === 0 ? [part] : [chosen[at]?.isAlternative ? " or " : ", and ", part]));
}

export function NoMatch({ found }: { found: EntriesPage }): ReactNode {
  const { view, update } = useView();
  if (!hasFilters(view)) {
    return (
      <Empty title="No line was read as a log entry">
        <p>The text is kept. Search finds it, and Files shows it whole.</p>
      </Empty>
    );
  }
  return (
    <Empty title="No entry matches">
      <p>
        Filtered by <FilterList view={view} />.
      </p>
      {found.outsideRange > 0 && (
        <p>
          {countOf(found.outsideRange, "match lies", "matches lie")} outside the time range.{" "}
          <Button variant="link" onClick={() => update({ from: null, to: null })}>
            Search all times
          </Button>
        </p>
      )}
      <Button onClick={() => update(NO_FILTERS)}>Clear the filters</Button>
    </Empty>
  );
}
