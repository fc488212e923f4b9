// The short notations that kubectl prints in descriptions and in tables, read back into the API's form.
import { integerOrText } from "../../../kubernetes/objects/shape.ts";
import { ACCESS_MODES } from "../../../kubernetes/objects/volumes.ts";

const TERM = /(?:[^,(]|\([^)]*\))+/g;
const OPERATORS = new Map([
  ["in", "In"],
  ["notin", "NotIn"],
  ["gt", "Gt"],
  ["lt", "Lt"],
]);

export function commaList(text: string): string[] {
  return text
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean);
}

/** "app=cart,tier=web" */
export function parseLabels(text: string): Record<string, string> {
  return Object.fromEntries(commaList(text).map((pair) => [pair.split("=")[0], pair.slice(pair.indexOf("=") + 1)]));
}

/** "zone in (a,b)", "zone in [a, b]", "!spot" or "gpu" */
export function parseRequirement(text: string): object {
  const [, key, operator = "", values = ""] = /^(\S+) (\w+) [([](.*)[)\]]$/.exec(text) ?? [];
  if (key) return { key, operator: OPERATORS.get(operator) ?? operator, values: commaList(values) };
  const [name = ""] = text.replace("!", "").split(" ");
  return { key: name, operator: /^!|doesnotexist$/.test(text) ? "DoesNotExist" : "Exists" };
}

/** "app=cart,zone in (a,b)". An empty selector, which selects everything, is printed as "<none>". */
export function parseSelector(text: string | undefined): object {
  const terms = text === undefined || text.startsWith("<none>") ? [] : (text.match(TERM) ?? []);
  const expressions = terms.filter((term) => !term.includes("=")).map((term) => parseRequirement(term.trim()));
  return {
    matchLabels: parseLabels(terms.filter((term) => term.includes("=")).join(",")),
    matchExpressions: expressions.length > 0 ? expressions : undefined,
  };
}

/** "RWO,ROX" */
export function parseAccessModes(text: string): string[] {
  return commaList(text).map((short) => [...ACCESS_MODES].find(([, each]) => each === short)?.[0] ?? short);
}

/** "Deployment/cart" */
export function parseKindAndName(text: string): { kind: string | undefined; name: string | undefined } {
  const [kind, name] = text.split("/");
  return { kind, name };
}

/** "shop/data-cart-0" */
export function parseClaimRef(text: string): object {
  const [namespace, name] = text.split("/");
  return { namespace, name };
}

/** "8080/TCP" or "http/TCP" */
export function parsePort(text: string): { port: number | string | undefined; protocol: string | undefined } {
  const [port, protocol] = text.split("/");
  return { port: integerOrText(port), protocol };
}

/** The 2 of "desired" in "2 desired | 1 updated". */
export function countBefore(text: string | undefined, word: string): number | undefined {
  const count = new RegExp(`(\\d{1,9}) ${word}\\b`).exec(text ?? "")?.[1];
  return count === undefined ? undefined : Number(count);
}
