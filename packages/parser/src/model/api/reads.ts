import { z } from "zod";
import { CallMap, CallsQuery } from "./calls.ts";
import { EntriesPage, EntriesQuery, EntryDetail, EntryQuery, NextFailure, NextFailureQuery } from "./entries.ts";
import { FieldList, FieldsQuery, ValueList, ValuesQuery } from "./fields.ts";
import { FileList, FilesQuery, FileText, OtherLines, OtherLinesQuery, TextQuery } from "./files.ts";
import { Filters } from "./filters.ts";
import { FindingList } from "./findings.ts";
import { ChangeList, ClusterList, FacetQuery, FacetValues, GroupsQuery, PatternList } from "./groups.ts";
import { ObjectChangeDetail, ObjectChangeList, ObjectChangeQuery, ObjectChangesQuery } from "./object-changes.ts";
import { ObjectDetail, ObjectList, ObjectQuery, ObjectsQuery } from "./objects.ts";
import { Coverage, Histogram, HistogramQuery, Lanes, LanesQuery, ResourceDetail, ResourceQuery } from "./timeline.ts";

/** The routes that read an incident's index: GET /api/incidents/:id/NAME and GET /api/shares/:token/NAME. */
export const READS = {
  entries: { summary: "A page of entries, in order of time", query: EntriesQuery, answer: EntriesPage },
  entry: { summary: "One entry, with its fields and original lines", query: EntryQuery, answer: EntryDetail },
  "next-failure": { summary: "The next or previous failing entry", query: NextFailureQuery, answer: NextFailure },
  histogram: { summary: "Entries over time, by level", query: HistogramQuery, answer: Histogram },
  lanes: { summary: "A page of nested node, pod and volume lanes", query: LanesQuery, answer: Lanes },
  coverage: { summary: "When each source has entries", query: z.object({}), answer: Coverage },
  resource: { summary: "One resource, with its states and relations", query: ResourceQuery, answer: ResourceDetail },
  objects: { summary: "A page of Kubernetes objects", query: ObjectsQuery, answer: ObjectList },
  object: { summary: "One object, with its YAML, Events and relations", query: ObjectQuery, answer: ObjectDetail },
  "object-changes": { summary: "Who changed which object", query: ObjectChangesQuery, answer: ObjectChangeList },
  "object-change": { summary: "One change, with its diff", query: ObjectChangeQuery, answer: ObjectChangeDetail },
  calls: { summary: "Who calls whom, with failed calls counted", query: CallsQuery, answer: CallMap },
  facets: { summary: "The values of a filter, with counts", query: FacetQuery, answer: FacetValues },
  fields: { summary: "The fields that the matching entries have", query: FieldsQuery, answer: FieldList },
  values: { summary: "A field's top values, with counts", query: ValuesQuery, answer: ValueList },
  clusters: { summary: "Error clusters", query: GroupsQuery, answer: ClusterList },
  patterns: { summary: "Patterns", query: GroupsQuery, answer: PatternList },
  changes: { summary: "Patterns that are new or more frequent in a range", query: GroupsQuery, answer: ChangeList },
  findings: { summary: "What broke, ranked", query: Filters, answer: FindingList },
  files: { summary: "The receipt of each file", query: FilesQuery, answer: FileList },
  text: { summary: "A file's original lines", query: TextQuery, answer: FileText },
  "other-lines": { summary: "Lines that belong to no entry", query: OtherLinesQuery, answer: OtherLines },
} as const;

export type ReadName = keyof typeof READS;
export type ReadQuery<N extends ReadName> = z.infer<(typeof READS)[N]["query"]>;
export type ReadAnswer<N extends ReadName> = z.infer<(typeof READS)[N]["answer"]>;
