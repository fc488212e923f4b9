import { type RefObject, useLayoutEffect, useState } from "react";

/** The element's size inside its borders and scrollbars. It must stay mounted for as long as the caller does. */
export function useSize(ref: RefObject<HTMLElement | null>): { widthPx: number; heightPx: number } {
  const [widthPx, setWidthPx] = useState(0);
  const [heightPx, setHeightPx] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = (): void => {
      setWidthPx(element.clientWidth);
      setHeightPx(element.clientHeight);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return { widthPx, heightPx };
}
