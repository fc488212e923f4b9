// A thread that shares long searches with the thread that started it. See block-search.ts.
import { answerParentThread } from "../../calls.ts";
import { type BlockSearch, takeTurns } from "./block-search.ts";
import { IncidentFile } from "./incident-file.ts";

answerParentThread({
  search(search: BlockSearch): void {
    const file = new IncidentFile(search.path);
    try {
      takeTurns(file, search);
    } finally {
      file.close();
    }
  },
});
