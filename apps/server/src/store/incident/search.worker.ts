// A thread that shares long searches with the thread that started it. See block-search.ts.
import { parentPort } from "node:worker_threads";
import { type BlockSearch, takeTurns } from "./block-search.ts";
import { IncidentFile } from "./incident-file.ts";

parentPort?.on("message", (search: BlockSearch) => {
  const file = new IncidentFile(search.path);
  try {
    takeTurns(file, search);
  } finally {
    file.close();
  }
  parentPort?.postMessage("done");
});
