import path from "node:path";
import { load, YAMLException } from "js-yaml";
import { z } from "zod";
import { messageOf } from "../faults.ts";
import { matchersOf } from "./loki/logql.ts";
import { ROLES } from "./roles.ts";
import { badSetting, connectionOf, readSettingFile, type SourceSettings, STANDARD_MAX_LINES } from "./settings.ts";

function schemaIn(folder: string): z.ZodType<{ sources: (SourceSettings & { name: string })[] }> {
  const File = z.string().transform((file) => path.resolve(folder, file));
  const Secret = z
    .union(
      [z.strictObject({ env: z.string() }), z.strictObject({ file: File })],
      "expected { env: VARIABLE } or { file: PATH }, and never the credential itself",
    )
    .optional();
  const Common = z.strictObject({
    name: z.string().regex(/^\w[\w.-]{0,62}$/, "expected letters, digits, dots and dashes"),
    url: z.string(),
    user: z.string().optional(),
    password: Secret,
    token: Secret,
    apiKey: Secret,
    tenant: z.coerce.string().optional(),
    caFile: File.optional(),
    fields: z.partialRecord(z.enum(ROLES), z.string()).optional(),
    maxLines: z.int().positive().default(STANDARD_MAX_LINES),
  });
  const kind = z.enum(["opensearch", "elasticsearch"]).transform(() => "opensearch" as const);
  const Source = z.discriminatedUnion("kind", [
    Common.extend({ kind, index: z.string().min(1) }),
    Common.extend({
      kind: z.literal("loki"),
      selector: z.string("expected a selector in quotes, such as '{cluster=\"a\"}'"),
    }),
  ]);
  return z.strictObject({ sources: z.array(Source) });
}

/** The library's own message quotes the file, where someone may have put a password. */
function parseYaml(file: string): unknown {
  try {
    return load(readSettingFile(file));
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw badSetting(`${file}, line ${(error.mark?.line ?? 0) + 1}: ${error.reason}.`);
  }
}

/** The operator's sources by name, each checked as far as it can be without calling it. */
export function readSourcesFile(file: string): Map<string, SourceSettings> {
  const { data, error } = schemaIn(path.dirname(file)).safeParse(parseYaml(file));
  if (error) {
    const faults = error.issues.map((issue) => `${z.core.toDotPath(issue.path) || "at the top"}: ${issue.message}`);
    throw badSetting(`${file} is not a list of sources. ${faults.join("; ")}.`);
  }
  const sources = new Map<string, SourceSettings>();
  for (const { name, ...settings } of data.sources) {
    try {
      if (sources.has(name)) throw badSetting("Another source has this name.");
      if (settings.kind === "loki") matchersOf(settings.selector);
      connectionOf(settings, AbortSignal.abort());
    } catch (fault) {
      throw badSetting(`${file}, source ${name}: ${messageOf(fault)}`);
    }
    sources.set(name, settings);
  }
  return sources;
}
