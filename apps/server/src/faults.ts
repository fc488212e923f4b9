import type { Problem } from "@klogline/parser/model/api/common";
import { ProblemError } from "./problem.ts";

const NO_ROOM = new Set(["ENOSPC", "EDQUOT", "EFBIG", "SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"]);
const NO_MEMORY = new Set(["ENOMEM", "SQLITE_NOMEM", "ERR_MEMORY_ALLOCATION_FAILED", "ERR_WORKER_OUT_OF_MEMORY"]);
/** V8's own errors have no code. */
const NO_MEMORY_TEXT = /allocation failed|out of memory|could not allocate memory|unable to grow instance memory/i;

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

export function outOfMemory(): ProblemError {
  const message =
    "klogline ran out of memory. Give it more, or bring less: a shorter time range, or only the failures and the lines around them, with `klogline pull --sweep`.";
  return new ProblemError(500, "out-of-memory", message);
}

function isOutOfMemory(error: unknown): boolean {
  return NO_MEMORY.has(codeOf(error)) || (error instanceof RangeError && NO_MEMORY_TEXT.test(error.message));
}

/** What to tell the user, as plain data that can leave a thread. A bug's details go to standard error alone. */
export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) return { statusCode: error.statusCode, code: error.code, message: error.message };
  if (isOutOfMemory(error)) return problemOf(outOfMemory());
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
