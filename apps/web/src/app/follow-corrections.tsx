import type { CurrentView } from "@klogline/parser/model/api/incidents";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useSearch } from "wouter/use-browser-location";
import { CHANGE_POLL_MS, useIncident } from "../api/incident.ts";
import { queryString, request } from "../api/request.ts";
import { flash } from "../ui/flash.tsx";
import { useView } from "../view-state/use-view.tsx";
import { readView, TIME_NAMES } from "../view-state/view.ts";

/** Moves the URL's range and zoom with their entries, if they were chosen before the last re-index. */
export function FollowCorrections(): ReactNode {
  const { base, incident } = useIncident();
  const { view, update, outdatedSince: revision } = useView();
  const search = useSearch();
  const isOutdated = revision !== null;
  const { data } = useQuery({
    queryKey: ["view", base, incident.revision, search],
    queryFn: ({ signal }) => request<CurrentView>(`${base}/view${queryString({ view: search, revision })}`, { signal }),
    enabled: isOutdated,
    refetchInterval: CHANGE_POLL_MS,
  });

  useEffect(() => {
    if (!isOutdated || !data) return;
    const moved = readView(data.view).view;
    if (TIME_NAMES.some((name) => moved[name] !== view[name]))
      flash("A clock has changed. The view moved with its entries");
    const times = Object.fromEntries(TIME_NAMES.map((name) => [name, moved[name]]));
    update({ ...times, revision: incident.revision }, { replace: true });
  }, [isOutdated, data, view, update, incident.revision]);
  return null;
}
