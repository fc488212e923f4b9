import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { createSignal, useSignal } from "../../ui/signal.ts";
import styles from "./timeline.module.css";

interface Tip {
  /** In the browser's window. */
  xPx: number;
  yPx: number;
  /** A title, and what follows it. */
  lines: string[];
}

const WIDEST_PX = 380;

/** The tooltip for what is drawn rather than laid out. */
export const tip = createSignal<Tip>();

export function showTip(event: { clientX: number; clientY: number }, lines: string[] | null): void {
  tip.set(lines && { xPx: event.clientX, yPx: event.clientY, lines });
}

export function hideTip(): void {
  tip.set(null);
}

export function TipBox(): ReactNode {
  const shown = useSignal(tip);
  if (!shown) return null;
  const [title, ...rest] = shown.lines;
  const side = shown.xPx + WIDEST_PX < innerWidth ? { left: shown.xPx + 12 } : { right: innerWidth - shown.xPx + 12 };
  return createPortal(
    <div className={styles.tip} role="tooltip" style={{ ...side, top: shown.yPx + 16, maxWidth: WIDEST_PX - 20 }}>
      <strong>{title}</strong>
      {rest.join("\n")}
    </div>,
    document.body,
  );
}
