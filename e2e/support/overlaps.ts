import type { Locator } from "@playwright/test";

/** The pairs of texts in an element that are drawn over each other. Text that its box cuts off is not drawn. */
export function overlappingTexts(within: Locator): Promise<string[]> {
  return within.evaluate((root) => {
    const boxes: { node: Node; left: number; right: number; top: number; bottom: number }[] = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (!node.parentElement!.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
      range.selectNodeContents(node);
      for (let { left, right, top, bottom } of range.getClientRects()) {
        for (let parent = node.parentElement; parent; parent = parent.parentElement) {
          if (getComputedStyle(parent).overflow === "visible") continue;
          const clip = parent.getBoundingClientRect();
          [left, right] = [Math.max(left, clip.left), Math.min(right, clip.right)];
          [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
        }
        boxes.push({ node, left, right, top, bottom });
      }
    }
    return boxes.flatMap((a, at) =>
      boxes.slice(at + 1).flatMap((b) => {
        const widthPx = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const heightPx = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return a.node !== b.node && widthPx > 2 && heightPx > 5
          ? [`${a.node.textContent} / ${b.node.textContent}`]
          : [];
      }),
    );
  });
}
