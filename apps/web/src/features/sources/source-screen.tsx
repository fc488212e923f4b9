import type { Slice, SourceInfo, SourceOverview } from "@klogline/parser/model/api/sources";
import { SOURCE_FACETS } from "@klogline/parser/model/filter-names";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useSearch } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { queryString, request } from "../../api/request.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount } from "../../ui/counts.ts";
import { Field, Hint, Refusal } from "../../ui/form.tsx";
import { Answer, Empty } from "../../ui/panel-state.tsx";
import { CountLists } from "./count-lists.tsx";
import { PullProgress } from "./pull-progress.tsx";
import { isRunning, usePull, useSources, useStartPull } from "./queries.ts";
import { RangeForm } from "./range-form.tsx";
import { rangeOf, sliceOf, toggled } from "./slices.ts";
import { SourceHistogram } from "./source-histogram.tsx";
import styles from "./sources.module.css";

export function SourceScreen({ name }: { name: string }): ReactNode {
  return (
    <Answer read={useSources()} what="the sources">
      {(sources) => {
        const source = sources.find((each) => each.name === name);
        if (source) return <Explorer source={source} sources={sources} />;
        return (
          <Empty title="This server has no source of that name">
            <Link href="/">See the incidents and sources</Link>
          </Empty>
        );
      }}
    </Answer>
  );
}

/** The URL holds the slice and the running pull, so that Back, reload and a copied address all work. */
function Explorer({ source, sources }: { source: SourceInfo; sources: SourceInfo[] }): ReactNode {
  const search = new URLSearchParams(useSearch());
  const [openedMs] = useState(Date.now);
  const slice = sliceOf(search, openedMs);
  const pullId = search.get("pull");
  const pathOf = (next: Slice, pull: string | null = pullId, name = source.name): string =>
    `/sources/${name}${queryString({ ...next, pull })}`;
  const show = (next: Slice): void => navigate(pathOf(next));
  const showPull = (id: string | null): void => navigate(pathOf(slice, id), { replace: true });

  const route = `/api/sources/${source.name}/overview${queryString(slice)}`;
  const overview = useQuery({
    queryKey: ["source", route],
    queryFn: ({ signal }) => request<SourceOverview>(route, { signal }),
    placeholderData: keepPreviousData,
  });
  const pull = usePull(pullId, (incidentId) => {
    // Or Back would find the finished pull, and lead to the incident again.
    showPull(null);
    navigate(`/incidents/${incidentId}`);
  });
  const start = useStartPull(showPull);
  const open = (sweep: boolean): void => start.mutate({ source: source.name, slice, sweep });
  const lines = overview.isPlaceholderData ? undefined : overview.data?.lines;
  const isTooLarge = lines !== undefined && lines > source.maxLines;
  const isEmpty = lines === 0;

  return (
    <div className={styles.screen}>
      <h1>Fetch from a source</h1>
      <div className={styles.controls}>
        <Field label="Source">
          {(control) => (
            <select
              {...control}
              value={source.name}
              onChange={({ target }) => navigate(pathOf({ from: slice.from, to: slice.to }, pullId, target.value))}
            >
              {sources.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
        </Field>
        <RangeForm range={slice} onChange={(range) => show({ ...slice, ...range })} />
      </div>
      <div className={styles.summary}>
        <strong role="status">{isEmpty ? "No lines" : lines === undefined ? "" : countOf(lines, "line")}</strong>
        <Chips slice={slice} kinds={overview.data?.kinds} onChange={show} />
        <Button
          variant={isTooLarge ? "default" : "primary"}
          disabled={isEmpty || isTooLarge || isRunning(pull)}
          onClick={() => open(false)}
        >
          Open as an incident
        </Button>
        <Button
          variant={isTooLarge ? "primary" : "default"}
          disabled={isEmpty || isRunning(pull)}
          onClick={() => open(true)}
        >
          Sweep for failures
        </Button>
      </div>
      <Hint>
        {isTooLarge &&
          `More than the ${formatCount(source.maxLines)} lines that can be opened at once. Narrow them, or sweep. `}
        A sweep fetches only known failures and the lines around them, from a range of any size.
      </Hint>
      <Refusal error={start.error} />
      {pull && <PullProgress key={pullId} pull={pull} onClose={() => showPull(null)} />}
      {isEmpty ? (
        <Empty title="No lines match">Choose a longer range, or remove a filter. Times are in UTC.</Empty>
      ) : (
        <Answer read={overview} what="the counts">
          {(data) => (
            <>
              <SourceHistogram
                histogram={data.histogram}
                onRange={(fromMs, toMs) => show({ ...slice, ...rangeOf(fromMs, toMs) })}
              />
              <CountLists overview={data} slice={slice} onChange={show} />
              <Hint>{data.fields}</Hint>
            </>
          )}
        </Answer>
      )}
    </div>
  );
}

interface ChipsProps {
  slice: Slice;
  kinds: SourceOverview["kinds"] | undefined;
  onChange: (slice: Slice) => void;
}

function Chips({ slice, kinds, onChange }: ChipsProps): ReactNode {
  const chips = SOURCE_FACETS.flatMap((facet) =>
    (slice[facet] ?? []).map((value) => ({ label: `${facet} ${value}`, without: toggled(slice, facet, value) })),
  );
  const kindName = kinds?.find(({ kind }) => kind === slice.kind)?.name ?? slice.kind;
  if (kindName) chips.push({ label: kindName, without: { ...slice, kind: undefined } });
  return (
    <div className={styles.chips}>
      {chips.map(({ label, without }) => (
        <Button key={label} aria-label={`Remove the filter: ${label}`} onClick={() => onChange(without)}>
          {label} <X />
        </Button>
      ))}
    </div>
  );
}
