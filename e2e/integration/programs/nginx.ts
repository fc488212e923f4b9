import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { type Program, startProgram } from "./program.ts";

const MANUAL = new URL("../../../docs/deployment.md", import.meta.url);
const TEMPORARY_FILES = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Ends TLS with a certificate of its own, and passes requests on with the very `location` block that the manual gives. */
export async function startNginx(folder: string, port: number, upstreamUrl: string): Promise<Program> {
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });
  const [location] = /location \/ \{[^}]*\}/.exec(await readFile(MANUAL, "utf8"))!;
  const settings = `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${TEMPORARY_FILES.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        ${location.replace("http://127.0.0.1:7480", upstreamUrl)}
      }
    }`;
  await writeFile(path.join(folder, "nginx.conf"), settings);
  return startProgram("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], port);
}
