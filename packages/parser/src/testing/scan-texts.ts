import { BUILT_IN } from "../kubernetes/catalogue.ts";
import { decodeMessage } from "../scan/decode.ts";
import { Scanner } from "../scan/segments/scanner.ts";
import { TableBuilder } from "../scan/segments/table-builder.ts";

/** Scans texts by file name, in the order given. */
export function scanTexts(
  texts: Record<string, string>,
  { capacity = 1000, maxShapes = 10_000, catalogue = BUILT_IN } = {},
) {
  const scanner = new Scanner();
  const builder = new TableBuilder(0, { catalogue, maxShapes, rememberedShapes: capacity });
  const storedBodies = new Map<number, string>();
  const lines = Object.values(texts).map((text) => text.split(/\r?\n/));
  Object.entries(texts).forEach(([name, text], position) => {
    const firstEntry = builder.entryCount;
    const store = (row: number, body: string) => storedBodies.set(firstEntry + row, body);
    const range = { context: { fileName: name, linesBefore: 0, atEnd: true }, bytes: Buffer.from(text) };
    builder.add(scanner.scan([range], store), [{ id: position + 1, name, modifiedUs: null }]);
  });
  const table = builder.finish();
  function messageOf(entry: number): string {
    const line = lines[table.streams[table.stream[entry]!]!.fileId - 1]![table.line[entry]! - 1]!;
    const body = storedBodies.get(entry) ?? line.slice(table.bodyStart[entry]);
    return decodeMessage(table.shapes[table.shape[entry]!]!.syntax, body);
  }
  const linesOf = (fileId: number, firstLine: number, count: number) =>
    lines[fileId - 1]!.slice(firstLine - 1, firstLine - 1 + count);
  return { table, messageOf, linesOf };
}
