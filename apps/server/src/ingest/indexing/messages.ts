import type { FileReceipt } from "@klogline/parser/model/api/files";

const MAX_NAMED_FILES = 3;
/** kubelet.log, 0.log.20310309-140500, system.journal, logs.txt, and whatever lies in a folder of logs. */
const LOG_NAME =
  /\.(?:log|journal)(?:[.~-][^/]*)?$|(?:^|\/)(?:logs\.txt|syslog|messages|dmesg)$|(?:^|\/)logs?\/[^/.]*$/i;

function firstFew(sentences: string[], more: (files: string) => string): string[] {
  const left = sentences.length - MAX_NAMED_FILES;
  const named = sentences.slice(0, MAX_NAMED_FILES);
  return left > 0 ? [...named, more(`${left} more ${left === 1 ? "file was" : "files were"}`)] : named;
}

/** A notice with a line marks where reading went wrong. One without only describes the file. */
function troubleIn({ name, notices }: FileReceipt): string[] {
  const notice = notices.find(({ line }) => line !== null);
  return notice ? [`${name}, line ${notice.line}: ${notice.text}`] : [];
}

/**
 * What the user must know of the files before trusting the result. Bundles are full of empty files and of files that
 * are no logs, so inside a folder only an unreadable file that is named like a log is worth a message.
 */
export function messagesAbout(files: FileReceipt[]): string[] {
  const hasEntries = files.some((file) => file.entries > 0);
  const isNotable = ({ name, skipped }: FileReceipt): boolean =>
    !hasEntries || !name.includes("/") || (LOG_NAME.test(name) && skipped !== "It is empty.");
  const skipped = files.filter((file) => file.skipped !== null && (isNotable(file) || !/^It is /.test(file.skipped)));
  const unread = files.filter((file) => file.skipped === null && file.entries === 0 && isNotable(file));
  const unreadNames =
    unread.length > MAX_NAMED_FILES ? `${unread.length} files` : unread.map(({ name }) => name).join(", ");
  return [
    ...firstFew(
      skipped.map((file) => `${file.name} was skipped. ${file.skipped}`),
      (more) => `${more} skipped.`,
    ),
    ...(unread.length > 0
      ? [`No log entry was recognised in ${unreadNames}. The text is kept, and can be read and searched.`]
      : []),
    ...firstFew(files.flatMap(troubleIn), (more) => `${more} read with such a warning.`),
  ];
}
