import { useEffect, useRef } from "react";

interface Cancellation {
  /** The signal for a new request. It cancels the one before. */
  start(): AbortSignal;
  cancel(): void;
}

/** For a long request that is also cancelled when its dialog closes, which makes the server stop working on it. */
export function useCancellation(): Cancellation {
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  return {
    start() {
      running.current?.abort();
      running.current = new AbortController();
      return running.current.signal;
    },
    cancel: () => running.current?.abort(),
  };
}
