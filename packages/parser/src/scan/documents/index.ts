import { oneLine } from "./entry.ts";
import { parseJson } from "./json-text.ts";
import { DESCRIBE } from "./kubectl/describe.ts";
import { EVENT_TABLE } from "./kubectl/event-table.ts";
import { GET_TABLE } from "./kubectl/get-table.ts";
import { isEventObject, readEventObject } from "./kubernetes/event-object.ts";
import type { DocumentHost, DocumentKind, DocumentResult } from "./types.ts";
import { mappingOf } from "./value.ts";

export const DOCUMENT_KINDS: DocumentKind[] = [DESCRIBE, EVENT_TABLE, GET_TABLE];

export function readJsonLine(text: string, line: number, host: DocumentHost): DocumentResult | undefined {
  const value = mappingOf(text.includes('"involvedObject"') ? parseJson(text) : undefined);
  if (!isEventObject(value)) return undefined;
  return { format: "events (JSON)", entries: [readEventObject(value, oneLine(line), host)] };
}
