import type { Comparison } from "@klogline/parser/model/api/comparison";
import type { Expected } from "@klogline/parser/model/api/expected";
import type { PostMortemQuery } from "@klogline/parser/model/api/exports";
import type { Note } from "@klogline/parser/model/api/incidents";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { zoneOf } from "../zone-of.ts";
import { renderHtml } from "./html/page.ts";
import { pictureOf } from "./html/picture.ts";
import { renderJson } from "./json.ts";
import { renderMarkdown } from "./markdown.ts";
import { expectedSection, withoutExpected } from "./story/expected.ts";
import { storyOf } from "./story/story.ts";
import { Wording } from "./story/wording.ts";

export interface PostMortemOptions {
  format: PostMortemQuery["format"];
  title: string;
  /** An IANA name or an offset such as +02:00; UTC unless given. JSON is always in UTC. */
  zone?: string | undefined;
  notes: Note[];
  expected?: Expected[];
  /** What references to lines link to. Without it they are plain `file:line`. */
  incidentUrl: string | null;
  comparison?: Comparison | undefined;
}

export async function renderPostMortem(index: IncidentIndex, options: PostMortemOptions): Promise<string> {
  const { format, title, notes, expected = [], incidentUrl, comparison } = options;
  const zone = zoneOf(options.zone || undefined);
  if (format === "json") return renderJson(index, title, notes, expected, comparison);
  const wording = new Wording(zone, index.summary.range, incidentUrl);
  const shown = withoutExpected(index, expected);
  const story = await storyOf(shown, title, notes, wording, expectedSection(index, expected), comparison);
  return format === "html" ? renderHtml(title, story, await pictureOf(shown, wording)) : renderMarkdown(story);
}
