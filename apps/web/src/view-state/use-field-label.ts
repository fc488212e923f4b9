import { partOfKey } from "@klogline/parser/model/fields";
import { useRead } from "../api/use-read.ts";

/** A parsed field's key as it is. For a variable part, the words around it, or "…" until they are looked up. */
export function useFieldLabel(key: string): string {
  const isPart = partOfKey(key) !== undefined;
  const { data } = useRead("values", isPart ? { key, limit: 0 } : null);
  return isPart ? (data?.label ?? "…") : key;
}
