import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { until } from "../testing/command.ts";
import { folderWith, namesIn } from "../testing/folders.ts";
import { startServer } from "../testing/test-server.ts";

/**
 * Data folders as releases left them: an incident with a correction, a note, a plain and a redacted link, and an upload
 * that was not yet imported. A sample is never written again. If one stops opening, add a migration or raise INDEX_VERSION.
 */
const SAMPLES = new URL("samples/", import.meta.url);

function outdateIndexes(dataDir) {
  for (const name of namesIn(dataDir, "incidents")) {
    new Database(path.join(dataDir, "incidents", name)).exec("UPDATE index_version SET version = 0").close();
  }
}

describe.each(readdirSync(SAMPLES))("the data folder %s", (sample) => {
  it.each([
    ["as it is", () => {}],
    ["by rebuilding its indexes", outdateIndexes],
  ])("opens %s", async (_, prepare) => {
    const dataDir = folderWith(unzipSync(readFileSync(new URL(sample, SAMPLES))));
    prepare(dataDir);
    const server = await startServer({ dataDir });
    const [waiting, incident] = await Promise.all(
      (await server.get("/api/incidents")).map(({ id }) => server.settled(id)),
    );
    expect(waiting).toMatchObject({ status: "ready", title: "late.log", summary: { entries: 1 } });
    expect(incident).toMatchObject({ status: "ready", title: "Till is down", corrections: [{ year: 2021 }] });

    const route = `/api/incidents/${incident.id}`;
    const { entries } = await server.get(`${route}/entries?pod=bakery/till-0&q=back-off`);
    expect(entries).toMatchObject([{ id: "1:2", time: "2021-03-14T09:30:05.000000Z", level: "error" }]);
    expect(await server.get(`${route}/notes`)).toMatchObject([{ text: "First crash", message: entries[0].message }]);
    expect((await server.call("GET", `${route}/export?format=html`)).text).toContain("First crash");

    const shares = await server.get(`${route}/shares`);
    expect(shares.map(({ redacted }) => redacted).sort()).toEqual([false, true]);
    for (const { token, redacted } of shares) {
      await until(async () => (await server.get(`/api/shares/${token}`)).status === "ready");
      const text = await server.get(`/api/shares/${token}/download?format=text&level=error`);
      expect([text.includes("back-off"), text.includes("bakery")]).toEqual([true, !redacted]);
    }
  });
});
