import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useIncident } from "../../api/incident.ts";
import { readOptions } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { Refusal } from "../../ui/form.tsx";
import { isAssumed } from "./guesses.tsx";

const FILES_A_READ = 1000;

/** Finds the next file with a guess, going round the end: one among thousands cannot be found by eye. */
export function NextGuess({ after, onFound }: { after: number; onFound: (index: number) => void }): ReactNode {
  const open = useIncident();
  const client = useQueryClient();
  const { files: total, guesses } = open.incident.summary!;

  async function firstFrom(start: number): Promise<number | null> {
    for (let offset = start - (start % FILES_A_READ); offset < total; offset += FILES_A_READ) {
      const { files } = await client.fetchQuery(readOptions(open, "files", { offset, limit: FILES_A_READ }));
      const at = files.findIndex((file, at) => offset + at >= start && file.guesses.some(isAssumed));
      if (at !== -1) return offset + at;
    }
    return null;
  }

  const find = useMutation({ mutationFn: async () => (await firstFrom(after + 1)) ?? (await firstFrom(0)) ?? after });
  if (guesses === 0 || total === 1) return null;
  return (
    <>
      <Button onClick={() => find.mutate(undefined, { onSuccess: (index) => onFound(index) })}>
        {find.isPending ? "Looking…" : "Next guess"}
      </Button>
      <Refusal error={find.error} />
    </>
  );
}
