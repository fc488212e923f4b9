import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { type APIRequestContext, expect, request } from "@playwright/test";
import { makeCertificate } from "./certificate.ts";
import { freePort, type Program, startProgram } from "./program.ts";

export interface ControlPlane extends Program {
  /** Creates an object as an administrator, and then sets its status, if it has one. */
  create(
    route: string,
    object: { metadata: { name: string }; status?: object; [field: string]: unknown },
  ): Promise<void>;
  /** Writes a kubeconfig for "admin" or "reader", and gives its path. */
  kubeconfigOf(user: string, namespace?: string): string;
  audited(): { verb: string; requestURI: string; user: { username: string }; userAgent: string }[];
  /** Where a Node's status must say that its kubelet listens. */
  kubeletPort: number;
}

/** Gives the text for a kubelet's route, such as /containerLogs/NAMESPACE/POD/CONTAINER. */
export type ServeLog = (url: URL) => string | Promise<string>;

/** A real API server and etcd on 127.0.0.1. No kubelet runs, so `serveLog` stands in for one. */
export async function startControlPlane(folder: string, serveLog: ServeLog): Promise<ControlPlane> {
  const file = (name: string, text: string): string => {
    writeFileSync(path.join(folder, name), text);
    return path.join(folder, name);
  };
  const certificate = makeCertificate(folder);
  const kubelet = createServer(certificate, async ({ url }, response) =>
    response.end(await serveLog(new URL(url!, "https://127.0.0.1"))),
  );
  await once(kubelet.listen(0, "127.0.0.1"), "listening");

  const [etcdPort, peerPort, port] = [await freePort(), await freePort(), await freePort()];
  const [etcdUrl, peerUrl, url] = [
    `http://127.0.0.1:${etcdPort}`,
    `http://127.0.0.1:${peerPort}`,
    `https://127.0.0.1:${port}`,
  ];
  const flags = (values: Record<string, string | number>): string[] =>
    Object.entries(values).map(([name, value]) => `--${name}=${value}`);
  const running: Program[] = [{ stop: async () => kubelet.close().closeAllConnections() }];
  const stop = async (): Promise<void> => {
    for (const program of running.reverse()) await program.stop();
  };

  let admin: APIRequestContext;
  try {
    const etcd = flags({
      "data-dir": path.join(folder, "etcd"),
      "listen-client-urls": etcdUrl,
      "advertise-client-urls": etcdUrl,
      "listen-peer-urls": peerUrl,
      "initial-advertise-peer-urls": peerUrl,
      "initial-cluster": `default=${peerUrl}`,
      logger: "zap",
      "log-outputs": path.join(folder, "etcd.log"),
    });
    running.push(await startProgram("etcd", etcd, etcdPort));
    const apiServer = flags({
      "etcd-servers": etcdUrl,
      "bind-address": "127.0.0.1",
      "advertise-address": "127.0.0.1",
      "secure-port": port,
      // It would refuse to publish a loopback address.
      "endpoint-reconciler-type": "none",
      "tls-cert-file": certificate.certFile,
      "tls-private-key-file": certificate.keyFile,
      "service-account-key-file": certificate.certFile,
      "service-account-signing-key-file": certificate.keyFile,
      "service-account-issuer": url,
      "service-cluster-ip-range": "10.96.0.0/24",
      // No controller makes the default service accounts.
      "disable-admission-plugins": "ServiceAccount",
      "token-auth-file": file("tokens.csv", "admin-token,admin,1,system:masters\nreader-token,reader,2\n"),
      "authorization-mode": "RBAC",
      "kubelet-preferred-address-types": "InternalIP",
      "audit-policy-file": file(
        "policy.json",
        JSON.stringify({
          apiVersion: "audit.k8s.io/v1",
          kind: "Policy",
          rules: [{ level: "Metadata", users: ["admin", "reader"] }],
        }),
      ),
      "audit-log-path": path.join(folder, "audit.log"),
    });
    running.push(await startProgram("kube-apiserver", apiServer, port, path.join(folder, "kube-apiserver.log")));
    admin = await request.newContext({
      baseURL: url,
      ignoreHTTPSErrors: true,
      extraHTTPHeaders: { authorization: "Bearer admin-token" },
    });
    running.push({ stop: () => admin.dispose() });
    await expect
      .poll(
        () =>
          admin.get("/readyz").then(
            (answer) => answer.ok(),
            () => false,
          ),
        { timeout: 120_000 },
      )
      .toBe(true);
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    stop,
    kubeletPort: (kubelet.address() as AddressInfo).port,
    async create(route, data) {
      await expect(await admin.post(route, { data })).toBeOK();
      if (!data.status) return;
      const patch = { data: { status: data.status }, headers: { "content-type": "application/merge-patch+json" } };
      await expect(await admin.patch(`${route}/${data.metadata.name}/status`, patch)).toBeOK();
    },
    kubeconfigOf: (user, namespace) =>
      file(
        `${user}.kubeconfig`,
        JSON.stringify({
          apiVersion: "v1",
          kind: "Config",
          clusters: [{ name: "test", cluster: { server: url, "certificate-authority": certificate.certFile } }],
          users: [{ name: user, user: { token: `${user}-token` } }],
          contexts: [{ name: "test", context: { cluster: "test", user, namespace } }],
          "current-context": "test",
        }),
      ),
    audited: () =>
      readFileSync(path.join(folder, "audit.log"), "utf8")
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}
