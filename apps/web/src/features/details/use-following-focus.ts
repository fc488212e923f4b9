import { type RefObject, useEffect, useRef } from "react";
import { arrival } from "../../view-state/history-entry.ts";
import { useView } from "../../view-state/use-view.tsx";

/** Takes the focus from the button that opened the details, and hands it back when they close. */
export function useFollowingFocus(content: RefObject<HTMLElement | null>): void {
  const { inspect, entry } = useView().view;
  const opener = useRef<HTMLElement | null>(null);

  useEffect(() => {
    const panel = content.current!;
    panel.scrollTo({ top: 0 });
    // Moving through rows or marks, and a click on a row, leave the keys with the table or the lane.
    const focused = document.activeElement;
    const isButton = focused instanceof HTMLButtonElement;
    const wasInPanel = focused === document.body && opener.current !== null;
    if (arrival() !== "step" || !(isButton || wasInPanel)) return;
    if (isButton && !panel.parentElement!.contains(focused)) opener.current = focused;
    panel.focus({ preventScroll: true });
  }, [content, inspect, entry]);

  useEffect(
    () => () => {
      if (document.activeElement === document.body) opener.current?.focus({ preventScroll: true });
    },
    [],
  );
}
