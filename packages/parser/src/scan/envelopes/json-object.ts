/** The members of the JSON object that is all the rest of a text, or undefined if it is cut or broken. */
export function parseObject(text: string, at: number): Record<string, unknown> | undefined {
  try {
    return JSON.parse(text.slice(at));
  } catch {
    return undefined;
  }
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function withoutLineEnd(text: string): string {
  if (!text.endsWith("\n")) return text;
  return text.slice(0, text.endsWith("\r\n") ? -2 : -1);
}
