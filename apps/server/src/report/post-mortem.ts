import type { PostMortemQuery } from "@klogline/parser/model/api/exports";
import type { Note } from "@klogline/parser/model/api/incidents";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { renderJson } from "./json.ts";

export interface PostMortemOptions {
  format: PostMortemQuery["format"];
  title: string;
  /** An IANA name or an offset such as +02:00; UTC unless given. JSON is always in UTC. */
  zone?: string | undefined;
  notes: Note[];
  /** What references to lines link to. Without it they are plain `file:line`. */
  incidentUrl: string | null;
}

export async function renderPostMortem(index: IncidentIndex, options: PostMortemOptions): Promise<string> {
  return renderJson(index, options.title, options.notes);
}
