import { parseCallFilter } from "@klogline/parser/model/call-filter";
import { parseComparison } from "@klogline/parser/model/fields";
import { useRead } from "../api/use-read.ts";
import { qualifiedName } from "../ui/names.ts";
import type { ChosenFilter } from "./filters.ts";
import { useFieldLabel } from "./use-field-label.ts";

/** What people call a filter and its value, such as "not pod" and its name. An id shows as "…" until it is looked up. */
export function useFilterWording({ name, value, mode }: ChosenFilter): { kind: string; text: string } {
  const resource = useRead("resource", name === "resource" ? { resource: value } : null);
  const patterns = useRead("patterns", name === "pattern" ? { pattern: value, limit: 1 } : null);
  const clusters = useRead("clusters", name === "cluster" ? { cluster: value, limit: 1 } : null);
  const calls = useRead("calls", name === "call" ? { call: value, limit: 1 } : null);
  const [edge] = calls.data?.edges ?? [];
  const ends = edge && [edge.from, edge.to].map((end) => calls.data?.nodes.find(({ id }) => id === end)?.name);
  const file = useRead("text", name === "file" ? { file: Number(value), limit: 1 } : null);
  const comparison = name === "compare" ? parseComparison(value) : undefined;
  const fieldKey = comparison?.key ?? (name === "field" ? value.split("=", 1)[0]! : "");
  const fieldLabel = useFieldLabel(fieldKey);
  const fieldTest = comparison ? ` ${comparison.operator} ${comparison.limit}` : value.slice(fieldKey.length);
  const lookedUp =
    (fieldKey === "" ? undefined : fieldLabel + fieldTest) ??
    (resource.data && qualifiedName(resource.data)) ??
    patterns.data?.patterns[0]?.template ??
    clusters.data?.clusters[0]?.cause ??
    ends?.join(" → ") ??
    file.data?.file;
  const isWaiting = [resource, patterns, clusters, calls, file].some(({ isLoading }) => isLoading);
  const isUnknown = [patterns, clusters, calls].some(({ data }) => data?.total === 0);
  const ofCalls = name === "call" ? `${parseCallFilter(value).onlyFailed ? "failed " : ""}calls` : undefined;
  const kind = resource.data?.kind ?? ofCalls ?? (name === "q" ? "text" : comparison ? "field" : name);
  return {
    kind: mode === "exclude" ? `not ${kind}` : kind,
    text: lookedUp ?? (isWaiting ? "…" : isUnknown ? "one that this incident does not have" : value),
  };
}
