import type { RedactionOptions, RedactionPreview } from "@klogline/parser/model/api/shares";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useIncident } from "./incident.ts";
import { request } from "./request.ts";

export function useRedactionPreview(options: RedactionOptions): UseQueryResult<RedactionPreview> {
  const { base, incident } = useIncident();
  return useQuery({
    queryKey: ["redaction-preview", base, incident.revision, options],
    queryFn: ({ signal }) => request(`${base}/redaction-preview`, { method: "POST", json: options, signal }),
    placeholderData: keepPreviousData,
  });
}
