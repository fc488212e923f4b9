import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import path from "node:path";
import Database from "better-sqlite3";
import { codeOf, isDiskFull, messageOf } from "../faults.ts";
import { ProblemError } from "../problem.ts";
import type { Upload } from "./catalogue/job-table.ts";
import { newId } from "./ids.ts";

/** How other commands on this machine reach the server that holds a data folder. */
export interface ServerAddress {
  url: string;
  /** Only one that the server made up. A token that it was given is never written down. */
  token?: string;
}

const PARTS = ["incidents", "uploads", "work"];
const ADDRESS_FILE = "server.json";
const RESERVE_BYTES = 128 << 10;

/**
 *     catalogue.sqlite                 what people made
 *     incidents/ID.REVISION.sqlite     an incident's text and index; never changed once it is here
 *     uploads/ID/0                     files that were accepted and are not yet imported
 *     work/ID/                         one import's scratch space
 */
export class DataFolder {
  readonly cataloguePath: string;
  private readonly lock: Database.Database;

  /** Takes the folder for this process alone. */
  constructor(private readonly root: string) {
    this.cataloguePath = path.join(root, "catalogue.sqlite");
    try {
      mkdirSync(root, { recursive: true, mode: 0o700 });
      // Leftovers are swept from these folders, so they must not be someone else's.
      if (!existsSync(this.cataloguePath) && PARTS.some((part) => namesIn(path.join(root, part)).length > 0)) {
        throw new Error(`it has files in ${PARTS.join("/, ")}/ but no catalogue.sqlite`);
      }
      for (const part of PARTS) mkdirSync(path.join(root, part), { recursive: true, mode: 0o700 });
      this.lock = takeLock(path.join(root, "lock"));
    } catch (error) {
      throw refusalOf(root, error);
    }
    rmSync(path.join(root, ADDRESS_FILE), { force: true });
  }

  incidentPath(id: string, revision: number): string {
    return path.join(this.root, "incidents", `${id}.${revision}.sqlite`);
  }

  uploadPath(uploadId: string, position?: number): string {
    return path.join(this.root, "uploads", uploadId, String(position ?? ""));
  }

  newWorkFolder(): string {
    const folder = path.join(this.root, "work", newId());
    mkdirSync(folder);
    return folder;
  }

  /** Moves a finished incident file into place, for good. */
  async install(finishedPath: string, id: string, revision: number): Promise<void> {
    await rename(finishedPath, this.incidentPath(id, revision));
    await syncFolder(path.join(this.root, "incidents"));
  }

  /** Once it resolves, the files have no names. The system may go on freeing their room. */
  async removeUpload({ id }: Upload): Promise<void> {
    // A large file takes long to free. That is put off while it is open, but Windows would keep its name too.
    const held = process.platform === "win32" ? undefined : await open(this.uploadPath(id, 0)).catch(() => undefined);
    try {
      await rm(this.uploadPath(id), { recursive: true, force: true });
    } finally {
      held?.close().catch(console.error);
    }
  }

  /** Removes what a crash left: everything but these incident files and uploads. */
  sweep(keptPaths: string[]): void {
    const kept = new Set(keptPaths);
    for (const part of PARTS) {
      for (const name of namesIn(path.join(this.root, part))) {
        const leftover = path.join(this.root, part, name);
        if (!kept.has(leftover)) rmSync(leftover, { recursive: true, force: true, maxRetries: 5 });
      }
    }
  }

  /** Runs a step that must work on a full disk too: starting, deleting, or recording why an import failed. */
  withReserve<T>(step: () => T): T {
    try {
      return step();
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      rmSync(path.join(this.root, "reserve"), { force: true });
      return step();
    }
  }

  /** Sets aside the room that `withReserve` gives up, if there is any. */
  keepReserve(): void {
    const reservePath = path.join(this.root, "reserve");
    if (existsSync(reservePath)) return;
    try {
      writeFileSync(reservePath, Buffer.alloc(RESERVE_BYTES));
    } catch {
      rmSync(reservePath, { force: true });
    }
  }

  announce(address: ServerAddress): void {
    this.withReserve(() => writeFileSync(path.join(this.root, ADDRESS_FILE), JSON.stringify(address), { mode: 0o600 }));
  }

  release(): void {
    rmSync(path.join(this.root, ADDRESS_FILE), { force: true });
    this.lock.close();
  }
}

export function announcedAddress(root: string): ServerAddress | undefined {
  try {
    return JSON.parse(readFileSync(path.join(root, ADDRESS_FILE), "utf8"));
  } catch {
    return undefined;
  }
}

/** Makes the names in a folder survive a power cut. Windows has no such call, and needs none. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** SQLite's lock is the operating system's, so it ends with the process however that ends. */
function takeLock(lockPath: string): Database.Database {
  const lock = new Database(lockPath, { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return lock;
  } catch (error) {
    lock.close();
    throw error;
  }
}

function refusalOf(root: string, error: unknown): ProblemError {
  if (codeOf(error) !== "SQLITE_BUSY") {
    const message = `${root} cannot be the data folder: ${messageOf(error)}. Give another --data-dir.`;
    return new ProblemError(500, "unusable-data-folder", message);
  }
  const url = announcedAddress(root)?.url;
  const message = `Another klogline server${url ? `, at ${url},` : ""} is using ${root}. Stop it, or give another --data-dir.`;
  return new ProblemError(503, "data-folder-in-use", message);
}
