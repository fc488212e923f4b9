import type { IncidentText } from "@klogline/parser/diagnose/incident-text";
import { decodeMessage } from "@klogline/parser/scan/decode";
import { MAX_BODY_BYTES } from "@klogline/parser/scan/kernel/memory";
import type { EntryTable } from "@klogline/parser/scan/table";
import type { StoredText } from "../../store/incident/stored-text.ts";

type Columns = Pick<EntryTable, "streams" | "stream" | "shapes" | "shape" | "line" | "bodyStart">;

/** As much of a line as the scanner reads. One line may hold hundreds of megabytes. */
const MOST_CHARS = MAX_BODY_BYTES;

/** Lets diagnosis read the text that the import has stored so far. */
export function incidentText(
  { streams, stream, shapes, shape, line, bodyStart }: Columns,
  text: StoredText,
): IncidentText {
  return {
    messageOf(entry) {
      const start = bodyStart[entry]!;
      const body =
        start < 0 ? text.storedBody(entry) : text.line(streams[stream[entry]!]!.fileId, line[entry]!).slice(start);
      return decodeMessage(shapes[shape[entry]!]!.syntax, body.slice(0, MOST_CHARS));
    },
    linesOf: (fileId, firstLine, count) =>
      text.lines(fileId, firstLine, count).map((each) => each.slice(0, MOST_CHARS)),
  };
}
