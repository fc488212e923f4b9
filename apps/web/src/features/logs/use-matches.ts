import { useQuery } from "@tanstack/react-query";
import { matchedCharacters, type Sought } from "./matches.ts";

const PATIENCE_MS = 3000;

let worker: Worker | undefined;
/** The worker gets one message at a time, so that a delay can be laid to the expression that caused it. */
let lastTurn: Promise<unknown> = Promise.resolve();
const stopped = new WeakSet<Sought>();

/** Null where it takes too long. Other rows then do not try the same search. */
function askWorker(message: string, sought: Sought): Promise<Uint8Array | null> | null {
  if (stopped.has(sought)) return null;
  worker ??= new Worker(new URL("./matches.worker.ts", import.meta.url), { type: "module" });
  const asked = worker;
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      asked.terminate();
      worker = undefined;
      stopped.add(sought);
      resolve(null);
    }, PATIENCE_MS);
    asked.onmessage = ({ data }: MessageEvent<Uint8Array>) => {
      clearTimeout(timer);
      resolve(data);
    };
    asked.postMessage({ message, sought });
  });
}

/**
 * As `matchedCharacters`. Expressions run in a worker that can be stopped: one that the server finished on an entry's
 * original lines may still backtrack for ever on its decoded message.
 */
export function useMatches(message: string, sought: Sought): Uint8Array {
  const { data } = useQuery({
    queryKey: ["matches", sought, message],
    enabled: sought.expressions.length > 0,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    queryFn: ({ signal }) => {
      const turn = lastTurn.then(() => (signal.aborted ? null : askWorker(message, sought)));
      lastTurn = turn;
      return turn;
    },
  });
  return data ?? matchedCharacters(message, { ...sought, expressions: [] });
}
