import type { Comparison } from "@klogline/parser/model/api/comparison";
import type { PostMortemQuery } from "@klogline/parser/model/api/exports";
import type { Note } from "@klogline/parser/model/api/incidents";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { zoneOf } from "../zone-of.ts";
import { renderHtml } from "./html/page.ts";
import { pictureOf } from "./html/picture.ts";
import { renderJson } from "./json.ts";
import { renderMarkdown } from "./markdown.ts";
import { storyOf } from "./story/story.ts";
import { Wording } from "./story/wording.ts";

export interface PostMortemOptions {
  format: PostMortemQuery["format"];
  title: string;
  /** An IANA name or an offset such as +02:00; UTC unless given. JSON is always in UTC. */
  zone?: string | undefined;
  notes: Note[];
  /** What references to lines link to. Without it they are plain `file:line`. */
  incidentUrl: string | null;
  comparison?: Comparison | undefined;
}

export async function renderPostMortem(index: IncidentIndex, options: PostMortemOptions): Promise<string> {
  const { format, title, notes, incidentUrl, comparison } = options;
  const zone = zoneOf(options.zone || undefined);
  if (format === "json") return renderJson(index, title, notes, comparison);
  const wording = new Wording(zone, index.summary.range, incidentUrl);
  const story = await storyOf(index, title, notes, wording, comparison);
  return format === "html" ? renderHtml(title, story, await pictureOf(index, wording)) : renderMarkdown(story);
}
