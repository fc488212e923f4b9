import type { Problem } from "@klogline/parser/model/api/common";
import { ProblemError } from "./problem.ts";

const NO_ROOM = new Set(["ENOSPC", "EDQUOT", "EFBIG", "SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"]);

/** The code of a system's or a library's error, such as ENOENT. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isDiskFull(error: unknown): boolean {
  return NO_ROOM.has(codeOf(error));
}

export function isDamagedDatabase(error: unknown): boolean {
  return /^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error));
}

/** What to tell the user, as plain data that can leave a thread. A bug's details go to standard error alone. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) return { statusCode: error.statusCode, code: error.code, message: error.message };
  if (isDiskFull(error)) {
    return {
      statusCode: 507,
      code: "disk-full",
      message: "The disk is full, or takes no more writes. Free some space.",
    };
  }
  if (isDamagedDatabase(error)) {
    const message = "A file in klogline's data folder is damaged. Restore it from a backup, or upload the logs again.";
    return { statusCode: 500, code: "damaged-data", message };
  }
  console.error(error);
  return { statusCode: 500, code: "internal-error", message: "klogline hit an unexpected error, and has logged it." };
}

export function errorOf(problem: Problem): ProblemError {
  return new ProblemError(problem.statusCode, problem.code, problem.message);
}
