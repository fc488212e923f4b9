// The text of a pull, which the parser's "klogline pull" envelope reads:
// [node=wk-1 pod=shop/cart-0 container=app] 2024-03-05T10:11:12.123456789Z what the container wrote
import type { Line } from "./source.ts";

const SEPARATOR = /[\s\]=/]/;

function word(name: string): string {
  return SEPARATOR.test(name) ? name.split(SEPARATOR).join("_") : name;
}

function label(key: string, name: string | undefined): string {
  return name ? ` ${key}=${word(name)}` : "";
}

function prefixOf({ writer: { node, namespace, pod, container, unit }, level, time }: Line): string {
  const place =
    pod && namespace ? `${label("pod", namespace)}/${word(pod)}` : label("namespace", namespace) + label("pod", pod);
  const writer = label("node", node) + place + label("container", container) + label("unit", unit);
  return `[${writer.slice(1) || "unit=unknown"}${label("level", level)}] ${time} `;
}

/** Every line of a message gets the prefix, so that no text can pass for another writer's, or for the receipt. */
export function pulledText(lines: Line[]): string {
  let text = "";
  for (const line of lines) {
    const prefix = prefixOf(line);
    for (const part of line.text.replace(/\r?\n$/, "").split(/\r?\n/)) text += `${prefix}${part}\n`;
  }
  return text;
}
