import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { clampPosition, positionAt, ROW_PX, type ScrollScale, scrollTopPxAt } from "./scroll-scale.ts";

/**
 * Keeps a position among the rows in step with the scroller. Where a pixel of the scrollbar is no pixel of the rows,
 * the wheel moves the position and the scrollbar follows, so that a notch still moves a few rows and not thousands.
 */
export function useRowScroll(
  scroller: RefObject<HTMLElement | null>,
  scale: ScrollScale,
  wrapped: boolean,
): [position: number, setPosition: (position: number) => void] {
  const [wanted, setPosition] = useState(0);
  const position = clampPosition(scale, wanted);
  const settledPx = useRef(0);

  useLayoutEffect(() => {
    const element = scroller.current!;
    const topPx = scrollTopPxAt(scale, position);
    // Compared with the last scroll event and not with the element, which a smooth scroll may have moved on.
    if (Math.abs(settledPx.current - topPx) < 1) return;
    element.scrollTop = topPx;
    settledPx.current = element.scrollTop;
  }, [scroller, scale, position]);

  const onScroll = useEffectEvent((element: HTMLElement) => {
    if (element.scrollTop === settledPx.current) return;
    settledPx.current = element.scrollTop;
    setPosition(positionAt(scale, element.scrollTop));
  });

  const onWheel = useEffectEvent((element: HTMLElement, event: WheelEvent) => {
    if (event.ctrlKey || event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    const rowPx = element.querySelector("tbody tr, li")?.clientHeight ?? ROW_PX;
    const rows = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / rowPx : event.deltaY;
    setPosition((before) => clampPosition(scale, clampPosition(scale, before) + rows));
  });

  const ownsWheel = scale.scaled || wrapped;
  useEffect(() => {
    const element = scroller.current!;
    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener("scroll", () => onScroll(element), { signal });
    if (ownsWheel) element.addEventListener("wheel", (event) => onWheel(element, event), { signal, passive: false });
    return () => listening.abort();
  }, [scroller, ownsWheel]);

  return [position, setPosition];
}
