import { buttonOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { screenOf } from "./support/screen.ts";

function app(name: string, address: string, selected: string, calls: string[]): object[] {
  const metadata = { name, namespace: "depot", resourceVersion: "7" };
  const env = calls.map((callee) => ({ name: `${callee.toUpperCase()}_ADDR`, value: `${callee}:8080` }));
  const template = { metadata: { labels: { app: name } }, spec: { containers: [{ name: "app", env }] } };
  const status = { observedGeneration: 1, readyReplicas: 1 };
  const service = { clusterIP: address, selector: { app: selected }, ports: [{ port: 8080 }] };
  return [
    { apiVersion: "apps/v1", kind: "Deployment", metadata, spec: { replicas: 1, template }, status },
    { apiVersion: "v1", kind: "Service", metadata, spec: service },
  ];
}

const at = (second: number): string => new Date(Date.UTC(2026, 2, 9, 14, 0, second)).toISOString();
const refused = (address: string, second: number): string =>
  `${at(second)} ERROR dial tcp ${address}:8080: connect: connection refused`;

/** till fails on mail while it starts, and on stock to the end. The Service stock selects no pod. */
const FILES = {
  "objects.json": JSON.stringify({
    apiVersion: "v1",
    kind: "List",
    items: [
      ...app("till", "10.96.4.6", "till", ["stock", "mail"]),
      ...app("stock", "10.96.4.7", "stock-v2", []),
      ...app("mail", "10.96.4.8", "mail", ["stock"]),
    ],
  }),
  "till.txt": [
    "$ kubectl logs -n depot deploy/till --timestamps",
    ...[0, 1].map((second) => refused("10.96.4.8", second)),
    ...Array.from({ length: 12 }, (_, n) => refused("10.96.4.7", 100 + 5 * n)),
  ].join("\n"),
};

test("the map marks and counts failed calls, and an edge opens its lines by keyboard", async ({ page, importLogs }) => {
  await page.goto(await importLogs(FILES));
  const tab = page.getByRole("tab", { name: /^Calls/ });
  await expect(tab).toHaveText(/Calls\s*2/);
  await tab.click();
  const map = page.getByRole("region", { name: "Map of calls" });
  const rows = page.getByRole("region", { name: "List of calls" }).getByRole("listitem");
  await expect(rows).toHaveText([
    /^till → stock12 failed.*Show the finding$/,
    /^till → mail2 failed.*refused$/,
    /^mail → stockConfigured/,
  ]);
  await expect(buttonOf(map, /^till to stock: 12 failed calls/)).toBeVisible();
  await expectAccessible(page);

  await map.focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(screenOf(page).count).toHaveText(/^12 of /);
  await expect(page.getByText("till → stock")).toBeVisible();

  await tab.click();
  await buttonOf(map, /^till to mail/).click();
  await expect(screenOf(page).count).toHaveText(/^2 of /);
});

test("the map narrows to failed calls, and a node opens its object", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(FILES)}?tab=calls`);
  const rows = page.getByRole("region", { name: "List of calls" }).getByRole("listitem");
  await page.getByRole("switch", { name: "Only failed calls" }).click();
  await expect(rows).toHaveCount(2);
  await page.reload();
  await expect(rows).toHaveCount(2);
  await buttonOf(page.getByRole("region", { name: "Map of calls" }), /^Service\/depot\/stock/).click();
  await expect(page).toHaveURL(/object=Service/);
});
