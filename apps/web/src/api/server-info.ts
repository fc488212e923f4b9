import type { ServerInfo } from "@klogline/parser/model/api/incidents";
import { queryOptions } from "@tanstack/react-query";
import { request } from "./request.ts";

/** For the owner alone: through a share, asking would lead to the sign-in page. */
export const SERVER_INFO = queryOptions({
  queryKey: ["server"],
  queryFn: ({ signal }) => request<ServerInfo>("/api/server", { signal }),
});
