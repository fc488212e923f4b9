import { ApiError, refusal, UNREACHABLE } from "../../api/request.ts";

/** The browser needs the address until its download has begun. */
const ADDRESS_KEPT_MS = 60_000;

/** Fetches the whole file before offering it, so that an error or half an answer is never saved. Gives its name. */
export async function saveFile(url: string, signal: AbortSignal): Promise<string> {
  const response = await fetch(url, { signal }).catch(() => {
    throw new ApiError(UNREACHABLE);
  });
  if (!response.ok) throw refusal(response.status, await response.json().catch(() => undefined));
  const content = await response.blob().catch(() => {
    throw new Error("The download broke off, so nothing was saved. Try again, or narrow the filters.");
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = /filename="(.+?)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "export";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_KEPT_MS);
  return link.download;
}
