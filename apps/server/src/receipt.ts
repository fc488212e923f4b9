/** What `pull` or `collect` asked for, fetched and left out. It is stored with the logs, and an import shows it. */
export class Receipt {
  readonly notes: string[] = [];
  /** Why the result is not all that was asked for. */
  readonly warnings: string[] = [];

  /** The warnings share a line, since an incident shows one warning for each file. */
  toString(): string {
    const warning = this.warnings.length > 0 ? [`warning: ${this.warnings.join(" ")}`] : [];
    const lines = [...warning, ...this.notes.map((note) => `note: ${note}`)];
    return lines.map((line) => `# klogline ${line.replace(/\p{Cc}+/gu, " ")}\n`).join("");
  }
}

/** "1 line", "1,204 lines". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
