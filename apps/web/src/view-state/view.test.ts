import { CAPTURE_ORIGIN_US } from "@klogline/parser/model/time";
import { expect, test } from "vitest";
import { apiFilters, changed, withFilter } from "./filters.ts";
import { holdsView, INITIAL_VIEW, readView, writeView } from "./view.ts";

test("a view comes back whole from its URL", () => {
  const view = {
    ...INITIAL_VIEW,
    pod: ["shop/cart-0", "shop/cart-1"],
    q: ["100% a&b=c+d #é %2F"],
    notLevel: ["debug"],
    related: false,
    from: 1_930_000_000_000_001,
    to: CAPTURE_ORIGIN_US - 5,
    zoomFrom: 1_930_000_000_000_000,
    zoomTo: 1_930_000_010_500_000,
    entry: "1:566",
    columns: [],
    zone: "Asia/Tokyo",
  };
  expect(readView(writeView(view))).toEqual({ view, ignored: [] });
});

test("the URL has its version, and nothing that is at its initial value", () => {
  expect(writeView({ ...INITIAL_VIEW, pod: ["shop/cart-0"], entry: "1:5" })).toBe("v=1&pod=shop/cart-0&entry=1:5");
});

test("a link of version 1 keeps its meaning", () => {
  const { view } = readView("v=1&node=mill-1&from=2031-03-09T12:00:00%2B02:00&to=2031-03-09T10:00:00.25Z&tab=patterns");
  const fromUs = Date.UTC(2031, 2, 9, 10) * 1000;
  expect(view.tab).toBe("patterns");
  expect(apiFilters(view)).toEqual({ node: ["mill-1"], related: true, from: `${fromUs}`, to: `${fromUs + 250_000}` });
});

test("a damaged link keeps what applies and lists what does not", () => {
  const { view, ignored } = readView("level=error&level=loud&from=2031-0&regex=(&zone=Mars&entry=7&nod=x&__proto__=1");
  expect(view).toEqual({ ...INITIAL_VIEW, level: ["error"] });
  expect(ignored).toEqual(["level=loud", "from=2031-0", "regex=(", "zone=Mars", "entry=7", "nod=x", "__proto__=1"]);
});

test("a backwards range, half a zoom and a newer version are reported", () => {
  const { view, ignored } = readView("v=2&from=20&to=10&zoomFrom=5");
  expect(view).toEqual(INITIAL_VIEW);
  expect(ignored).toHaveLength(3);
});

test("parameters that a mail program adds are no view", () => {
  expect(holdsView("?utm_source=mail")).toBe(false);
  expect(holdsView("?v=1")).toBe(true);
});

test("excluding a value takes it out of the included", () => {
  const view = { ...INITIAL_VIEW, node: ["mill-1", "mill-2"] };
  expect(withFilter(view, "node", "mill-1", "exclude")).toMatchObject({ node: ["mill-2"], notNode: ["mill-1"] });
});

test("including a second value narrows, and never touches the search box", () => {
  const view = { ...INITIAL_VIEW, resource: ["node/mill-1"], regex: ["a+"] };
  expect(withFilter(view, "resource", "pod/a", "include")).toMatchObject({
    resource: view.resource,
    andResource: ["pod/a"],
  });
  expect(withFilter(view, "q", "main.go:7", "include")).toMatchObject({ q: [], andQ: ["main.go:7"] });
});

test("new filters follow moves and search what is shown, while an older link's stay as they were", () => {
  const fresh = changed(INITIAL_VIEW, { notNode: ["mill-1"], q: ["cart"] });
  expect(apiFilters(fresh)).toMatchObject({ related: true, atTheTime: true, asShown: true });
  expect(changed(fresh, { notNode: [], q: [] })).toEqual(INITIAL_VIEW);
  const older = changed(readView("v=1&notNode=mill-1&q=cart").view, { tab: "patterns" });
  expect(apiFilters(older)).toEqual({ notNode: ["mill-1"], q: ["cart"] });
});
