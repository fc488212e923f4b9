import { timedCommand } from "./measure.ts";

const LNAV = process.env.KLOGLINE_LNAV ?? "lnav";
export const RIPGREP = process.env.KLOGLINE_RG ?? "rg";

export function rivalVersions(): string[] {
  try {
    return [timedCommand(LNAV, ["-V"]), timedCommand(RIPGREP, ["-V"])].map(({ value }) => value.trim());
  } catch (cause) {
    const message = "The benchmark needs lnav 0.13 or later and ripgrep, on PATH or in KLOGLINE_LNAV and KLOGLINE_RG";
    throw new Error(`${message}: micromamba install -c conda-forge lnav ripgrep`, { cause });
  }
}

/** lnav opens the file and counts its records by level. */
export function runLnav(file: string, home: string): { ms: number; records: number } {
  const sql = ";SELECT log_level, count(*) FROM all_logs GROUP BY 1";
  const { ms, value } = timedCommand(LNAV, ["-n", "-c", sql, file], { HOME: home, XDG_CONFIG_HOME: home });
  return { ms, records: Array.from(value.match(/\d+/g) ?? [], Number).reduce((sum, count) => sum + count, 0) };
}
