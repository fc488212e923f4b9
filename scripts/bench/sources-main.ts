import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { startOpenSearch } from "../../e2e/integration/programs/opensearch.ts";
import { loadFleets, measurePulls, measureSearches } from "./sources.ts";

const cluster = await startOpenSearch(["-Xms1g", "-Xmx1g"]);
const folder = mkdtempSync(path.join(tmpdir(), "klogline-bench-"));
try {
  console.error("Loading the cluster takes some minutes.");
  await loadFleets(cluster);
  await measureSearches(cluster.url, folder);
  await measurePulls(cluster.url, folder);
} finally {
  await cluster.stop();
  rmSync(folder, { recursive: true });
}
