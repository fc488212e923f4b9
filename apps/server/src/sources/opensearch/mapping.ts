import { z } from "zod";
import { type FieldMap, guessFields, neededFields } from "../fields.ts";
import { withRetries } from "../requests.ts";
import type { FieldSettings, Role } from "../roles.ts";
import { badSetting } from "../settings.ts";
import type { SearchClient } from "./client.ts";

const TEXT_TYPES = ["text", "match_only_text"];
const KEYWORD_TYPES = ["keyword", "constant_keyword", "wildcard"];
const DATE_TYPES = ["date", "date_nanos"];

/** The mappings of all the indices, merged: each field with the types that it has in any of them. */
const FieldCaps = z.object({
  indices: z.array(z.string()),
  fields: z.record(z.string(), z.record(z.string(), z.unknown())),
});

export class Mapping {
  readonly fields: FieldMap;
  readonly time: string;

  constructor(
    private readonly types: Map<string, string[]>,
    settings: FieldSettings,
  ) {
    const names = [...types.keys()].filter((name) => !name.endsWith(".keyword"));
    const suits = (role: Role): string[] => (role === "time" ? DATE_TYPES : [...TEXT_TYPES, ...KEYWORD_TYPES]);
    this.fields = guessFields((role) => names.filter((name) => this.has(name, suits(role))), settings);
    this.time = neededFields(this.fields, "time")[0]!;
  }

  has(name: string, types: string[]): boolean {
    return this.types.get(name)?.some((type) => types.includes(type)) ?? false;
  }

  /** Whether a field is searched by its words. */
  isText(name: string): boolean {
    return this.has(name, TEXT_TYPES);
  }

  /** The field that holds the value whole, as narrowing and counting need. */
  keywordOf(name: string): string | undefined {
    return [name, `${name}.keyword`].find((each) => this.has(each, KEYWORD_TYPES) && !this.isText(each));
  }

  keywordsOf(role: Role): string[] {
    return this.fields.names[role].flatMap((name) => this.keywordOf(name) ?? []);
  }
}

export async function readMapping(client: SearchClient, indexPath: string, settings: FieldSettings): Promise<Mapping> {
  const request = { method: "GET", path: `${indexPath}/_field_caps`, querystring: { fields: "*" } } as const;
  const { indices, fields } = await withRetries(client.connection, () => client.send(request, FieldCaps));
  if (indices.length === 0) throw badSetting(`No index matches ${decodeURIComponent(indexPath.slice(1))}.`);
  return new Mapping(new Map(Object.entries(fields).map(([name, types]) => [name, Object.keys(types)])), settings);
}
