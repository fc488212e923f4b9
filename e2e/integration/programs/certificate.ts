import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { programPath } from "./program.ts";

export interface Certificate {
  key: string;
  cert: string;
  keyFile: string;
  certFile: string;
}

/** For 127.0.0.1. It is its own CA. */
export function makeCertificate(folder: string): Certificate {
  const [keyFile, certFile] = [path.join(folder, "key.pem"), path.join(folder, "cert.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync(programPath("openssl"), [...request.split(" "), "-keyout", keyFile, "-out", certFile], {
    stdio: "pipe",
  });
  return { key: readFileSync(keyFile, "utf8"), cert: readFileSync(certFile, "utf8"), keyFile, certFile };
}
