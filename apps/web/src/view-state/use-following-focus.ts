import { type RefObject, useEffect, useRef } from "react";
import { arrival } from "./history-entry.ts";

/** Takes the focus from the button that opened a panel on `subject`, and hands it back when the panel closes. */
export function useFollowingFocus(content: RefObject<HTMLElement | null>, subject: string): void {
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
  }, [content, subject]);

  useEffect(
    () => () => {
      if (document.activeElement === document.body) opener.current?.focus({ preventScroll: true });
    },
    [],
  );
}
