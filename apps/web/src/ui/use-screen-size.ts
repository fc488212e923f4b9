import { useSyncExternalStore } from "react";

/** The same width as in the style sheets. */
const phone = matchMedia("(width < 760px)");
const narrow = matchMedia("(width < 1280px)");

function subscribe(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

export function useScreenSize(): "phone" | "narrow" | "wide" {
  return useSyncExternalStore(subscribe, () => (phone.matches ? "phone" : narrow.matches ? "narrow" : "wide"));
}
