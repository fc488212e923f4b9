import { LevelCode } from "@klogline/parser/model/entry";
import { decodeMessage } from "@klogline/parser/scan/decode";
import { mentionReaderFor } from "@klogline/parser/scan/mentions/index";
import { FIELDS } from "@klogline/parser/scan/mentions/mention";
import { readLines } from "@klogline/parser/scan/reader";

/** The messages that wordings are tested against, as an import would decode them. Snapshots of objects are left out. */
export function messagesIn(text: string): string[] {
  const messages: string[] = [];
  readLines({ fileName: "pull.log", linesBefore: 0, atEnd: true }, text, ({ syntax, body, extra }) => {
    if (!extra?.snapshot) messages.push(decodeMessage(syntax, body));
  }).end();
  return messages;
}

export interface PodName {
  namespace: string | undefined;
  pod: string;
}

/** The pod that a message is about. */
export function podOf(message: string): PodName | undefined {
  const [subject] =
    mentionReaderFor({ text: message, level: LevelCode.info, site: "", syntax: "plain" })?.read(message) ?? [];
  const find = (field: string): string | undefined => subject?.find(({ tag }) => FIELDS[tag] === field)?.value;
  const pod = find("pod");
  return pod === undefined ? undefined : { namespace: find("namespace"), pod };
}
