import { createContext, type RefObject, use, useEffect } from "react";
import { useSize } from "../../ui/use-size.ts";

/** Told how much of its height the timeline does not need. Negative if it could use more. */
export const SpareRoom = createContext<(sparePx: number) => void>(() => {});

/** For the element that takes the rest of the timeline's height, and has `contentPx` to show. */
export function useSpareRoom(ref: RefObject<HTMLElement | null>, contentPx: number): void {
  const report = use(SpareRoom);
  const { heightPx } = useSize(ref);
  useEffect(() => {
    const sparePx = ref.current!.clientHeight - contentPx;
    // Someone who is zooming must not find the logs under their pointer.
    if (sparePx < 0 || !ref.current!.closest("section")!.matches(":hover")) report(sparePx);
  }, [ref, report, heightPx, contentPx]);
}
