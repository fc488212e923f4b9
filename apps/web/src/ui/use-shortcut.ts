import { useHotkeys } from "react-hotkeys-hook";

const SCROLLING_KEYS = ["ArrowDown", "ArrowUp", "PageDown", "PageUp", "Home", "End"];

/** Whether the key belongs to something else: a dialog, a menu, a panel that it scrolls, or a control that used it. */
function isTaken(event: KeyboardEvent): boolean {
  const isIn = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  const scrolls = SCROLLING_KEYS.includes(event.key) && isIn("[data-scrolls-by-keys]");
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  return isIn("[role=dialog], [role=menu]") || scrolls || event.defaultPrevented || hasModifier;
}

/**
 * A key of the incident screen, as `KeyboardEvent.key` spells it: "E" is Shift with e, and "?" works on any layout.
 * It rests while the user types, and while a dialog or menu is open.
 */
export function useShortcut(keys: string | string[], action: () => void, enabled = true): void {
  useHotkeys(
    "*",
    (event) => {
      if (![keys].flat().includes(event.key) || isTaken(event)) return;
      event.preventDefault();
      action();
    },
    { enabled },
  );
}
