import type { MessageReader, Shape } from "../table.ts";

export function mentionReaderFor(shape: Shape): MessageReader | undefined {
  if (!shape.text.includes('pod="')) return undefined;
  return (message) => /\bpod="([\w.-]+\/[\w.-]+)"/.exec(message)?.slice(1) ?? [];
}
