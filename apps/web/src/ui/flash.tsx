import { type ReactNode, useEffect } from "react";
import styles from "./floating.module.css";
import { createSignal, useSignal } from "./signal.ts";

const SHOWN_MS = 2500;
const latest = createSignal<{ text: string }>();

/** Says briefly why a key did nothing. */
export function flash(text: string): void {
  latest.set({ text });
}

export function Flash(): ReactNode {
  const message = useSignal(latest);
  useEffect(() => {
    if (!message) return;
    const timer = setTimeout(() => latest.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return <div aria-live="polite">{message && <p className={styles.flash}>{message.text}</p>}</div>;
}
