import { readFileSync } from "node:fs";
import { codeOf } from "../faults.ts";
import { ProblemError } from "../problem.ts";
import type { FieldSettings } from "./roles.ts";

export const STANDARD_MAX_LINES = 2_000_000;

/** Where a credential is kept. It is read at each use, so that a rotated token takes effect. */
export type Secret = { env: string } | { file: string };

export interface Login {
  user?: string;
  password?: Secret;
  token?: Secret;
  apiKey?: Secret;
}

export type SourceSettings = Login & {
  url: string;
  tenant?: string;
  caFile?: string;
  fields?: FieldSettings;
  maxLines: number;
} & ({ kind: "opensearch"; index: string } | { kind: "loki"; selector: string });

/** How to reach an engine. */
export interface Connection {
  url: URL;
  headers: Record<string, string>;
  ca: string | undefined;
  /** To be kept out of every message. */
  secrets: string[];
  signal: AbortSignal;
}

export function badSetting(message: string): ProblemError {
  return new ProblemError(400, "invalid-source", message);
}

export function readSettingFile(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    throw badSetting(`${file} cannot be read (${codeOf(error)}).`);
  }
}

function valueOfSecret(secret: Secret): string {
  const place = "env" in secret ? `The variable ${secret.env}` : secret.file;
  const value = ("env" in secret ? process.env[secret.env] : readSettingFile(secret.file))?.replace(/[\r\n]+$/, "");
  if (!value) throw badSetting(`${place} holds no credential.`);
  if (/\p{Cc}/u.test(value)) throw badSetting(`${place} must hold the credential alone, on one line.`);
  return value;
}

/** The scheme and value of the Authorization header, then any other spelling of the credential. */
function credentialsOf({ user, password, token, apiKey }: Login): string[] {
  if ([password, token, apiKey].filter(Boolean).length > 1) {
    throw badSetting("Give only one of a password, a token and an API key.");
  }
  if (Boolean(user) !== Boolean(password)) throw badSetting("A basic login needs both a user and a password.");
  if (token) return ["Bearer", valueOfSecret(token)];
  if (apiKey) return ["ApiKey", valueOfSecret(apiKey)];
  if (!password) return [];
  const value = valueOfSecret(password);
  return ["Basic", Buffer.from(`${user}:${value}`).toString("base64"), value];
}

/** The message never repeats the address, which may hold a password. */
function checkedUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.username || url?.password) {
    throw badSetting("The address holds a login. Give credentials in the environment or in a file.");
  }
  if (url && /^https?:$/.test(url.protocol) && !url.search && !url.hash) return url;
  throw badSetting("The address must start with http:// or https://, and have no query.");
}

export function connectionOf(settings: SourceSettings, signal: AbortSignal): Connection {
  const { kind, tenant, caFile } = settings;
  const [scheme, ...secrets] = credentialsOf(settings);
  const headers: Record<string, string> = {};
  if (scheme) headers.authorization = `${scheme} ${secrets[0]}`;
  if (tenant) headers[kind === "loki" ? "x-scope-orgid" : "securitytenant"] = tenant;
  if (Object.values(headers).some((value) => /[^ -~]/.test(value))) {
    throw badSetting("A token, an API key and a tenant must be in ASCII.");
  }
  const ca = caFile === undefined ? undefined : readSettingFile(caFile);
  if (ca?.includes("-----BEGIN ") === false) throw badSetting(`${caFile} is not a certificate in PEM format.`);
  return { url: checkedUrl(settings.url), headers, ca, secrets, signal };
}
