import { useHotkeys } from "react-hotkeys-hook";

/** Whether the key belongs to something else: a dialog, a menu, or a control that has already used it. */
function isTaken(event: KeyboardEvent): boolean {
  const inLayer = event.target instanceof Element && event.target.closest("[role=dialog], [role=menu]") !== null;
  return inLayer || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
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
