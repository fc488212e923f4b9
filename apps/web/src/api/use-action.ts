import { type UseMutationOptions, type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import type { ApiError } from "./request.ts";

export type Action<Answer, Input> = Pick<
  UseMutationResult<Answer, ApiError, Input>,
  "mutate" | "isPending" | "error" | "data" | "variables" | "reset"
>;

/**
 * `useMutation` for what a user sets off. Calling it again while it runs does nothing: `isPending` disables a button
 * only at the next render, which is too late for a double click.
 */
export function useAction<Answer, Input = void>(
  options: UseMutationOptions<Answer, ApiError, Input>,
): Action<Answer, Input> {
  const { mutateAsync, isPending, error, data, variables, reset } = useMutation(options);
  const isRunning = useRef(false);
  return {
    mutate(...given) {
      if (isRunning.current) return;
      isRunning.current = true;
      // A failure is shown through `error`.
      mutateAsync(...given)
        .catch(() => {})
        .finally(() => {
          isRunning.current = false;
        });
    },
    isPending,
    error,
    data,
    variables,
    reset,
  };
}
