import { once } from "node:events";
import { get } from "node:http";
import { finished } from "node:stream/promises";
import { expect, it, onTestFinished } from "vitest";
import { quietLog } from "../testing/logs.ts";
import { startServer } from "../testing/test-server.ts";

/** More than the system's socket buffers hold. */
const LARGE_LOG = quietLog(2000, "tick ".repeat(2000));

/** Three downloads by a link, whose clients read nothing. */
async function stalledDownloads() {
  const server = await startServer();
  const route = await server.imported({ "a.log": LARGE_LOG, "b.log": quietLog(1) });
  const share = (await server.call("POST", `${route}/shares`, { json: {} })).body;
  const stall = async () => {
    const request = get(`${server.url}/api/shares/${share.token}/download?format=text`, { agent: false });
    onTestFinished(() => request.destroy());
    return (await once(request, "response"))[0];
  };
  return { server, route, share, responses: await Promise.all([stall(), stall(), stall()]) };
}

it("gives a stalled download's turn to one that waits", async () => {
  const { server, route } = await stalledDownloads();
  expect(await server.get(`${route}/download?format=text&file=2`)).toBe(quietLog(1));
});

it("cuts off a link's downloads when it is revoked", async () => {
  const { server, route, share, responses } = await stalledDownloads();
  await server.call("DELETE", `${route}/shares/${share.id}`);
  expect(await server.get(`${route}/download?format=text&file=2`)).toBe(quietLog(1));
  for (const response of responses) await expect(finished(response.resume())).rejects.toThrow("aborted");
});
