import { useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

/** Panels mostly fail together, as when the server restarts, so one press retries every request that failed. */
export function RetryButton({ variant, onRetry }: { variant?: "link"; onRetry?: () => void }): ReactNode {
  const client = useQueryClient();
  function retry(): void {
    onRetry?.();
    client.refetchQueries(
      { type: "active", predicate: ({ state }) => state.status === "error" },
      { cancelRefetch: false },
    );
  }
  return (
    <Button variant={variant} onClick={retry}>
      Retry
    </Button>
  );
}
