import { counted, type Receipt } from "../../receipt.ts";
import type { Output } from "./kubectl.ts";

type Failure = NonNullable<Output["failure"]>;

const NAMED_IN_WARNING = 4;

const HEADINGS: Record<Failure["cause"], string> = {
  refused: "RBAC refused",
  "too-large": "The limit of size (--max-size) left out",
  stopped: "The limit of time (--timeout) left out",
  error: "kubectl failed to get",
};

/** What could not be collected, by cause. */
export class LeftOut {
  private readonly failures: (Failure & { name: string })[] = [];

  add(name: string, failure: Failure): void {
    this.failures.push({ ...failure, name });
  }

  /** A warning names the first few of each cause, and a note all of them. */
  writeTo({ warnings, notes }: Receipt): void {
    for (const [cause, heading] of Object.entries(HEADINGS)) {
      const failures = this.failures.filter((failure) => failure.cause === cause);
      if (failures.length === 0) continue;
      const names = failures.map(({ name }) => name);
      const more = names.length > NAMED_IN_WARNING ? ` and ${counted(names.length - NAMED_IN_WARNING, "other")}` : "";
      const why = cause === "error" ? ` The first error was: ${failures[0]!.reason}.` : "";
      warnings.push(`${heading} ${names.slice(0, NAMED_IN_WARNING).join(", ")}${more}.${why}`);
      if (more) notes.push(`${heading}: ${names.join(", ")}.`);
    }
  }
}
