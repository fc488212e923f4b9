import { useSyncExternalStore } from "react";

/** The same width as in the style sheets. */
const phone = matchMedia("(width < 760px)");

function subscribe(listener: () => void): () => void {
  phone.addEventListener("change", listener);
  return () => phone.removeEventListener("change", listener);
}

export function useIsPhone(): boolean {
  return useSyncExternalStore(subscribe, () => phone.matches);
}
