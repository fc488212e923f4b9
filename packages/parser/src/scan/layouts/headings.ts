// ==> kube-proxy [5c1d0e9ab372] <==
import type { Heading } from "../documents/types.ts";
import type { Origin } from "../types.ts";
import { originOfCommand } from "./commands.ts";
import { readK9sTitle } from "./k9s.ts";
import { originOfPath } from "./paths.ts";

/** Older versions of minikube put "* " in front. */
const ARROWS = /^(?:\* )?==> (.+) <==$/;
const MINIKUBE_CONTAINER = /^([\w.-]+) \["?([0-9a-f]{12,64})"?\]$/;
const MINIKUBE_PROGRAMS: ReadonlyMap<string, string> = new Map([
  ["Last Start", "minikube"],
  ["Docker", "dockerd"],
  ["CRI-O", "crio"],
  ["dmesg", "kernel"],
]);
/** Old versions of kubectl name no container. */
const DUMP = /^==== (START|END) logs for (?:container (\S+) of pod )?([^\s/]+)\/(\S+) ====$/;

/** Prompts that nothing else looks like, so that any command may follow. */
const SURE_PROMPT =
  /^(?:\([\w.-]+\) )?(?:\[[\w.-]+@[^\]]+\] ?[$#]|[\w.-]+@[\w.-]+(?::[^$#]*| \S+ ?)[$#%]|(?:ba|z)?sh-[\d.]+[$#]|PS [A-Z/][^>]*>|[A-Z]:\\[^>]*>|[$❯](?= ))\s*/;
/** oh-my-zsh puts its arrow first, then any folder and branch. Vite's banner has the arrow too, before a label. */
const ARROW_PROMPT = /^➜ +(?![A-Z]\w+: |press )/;
/** Comments, quotations and prose end in these marks too, so they count only before a command that we know. */
const PROMPT_END = /(?:[$#%>❯❱➜➤→▶⟩λ»✗✔\ue0b0]|^\+)\s*/g;
const LONGEST_PROMPT = 120;
/** A command on a line of its own, as in a script or a note. */
const BARE_COMMAND =
  /^(?:sudo )?(?:(?:kubectl|oc) (?:-\S+ (?:[^\s-]\S* )?)*(?:logs|get|describe|events)\b|journalctl -)/;
const MENTIONS_COMMAND = /(?:kubectl|kubecolor|journalctl|\boc|\bkc?)(?:\.exe)? /;
/** Three plain words in a row, which no prompt has. */
const SENTENCE = /(?:^| )[A-Za-z]+ [a-z]+ [a-z]+[ :]/;
const LONGEST_HEADING = 1000;

function originOfTitle(title: string): Origin {
  const [, container, containerId] = MINIKUBE_CONTAINER.exec(title) ?? [];
  if (container) return { container, containerId: containerId!, component: container };
  const component = MINIKUBE_PROGRAMS.get(title);
  return component ? { component } : originOfPath(title);
}

function readRule(text: string): Heading | undefined {
  const title = ARROWS.exec(text)?.[1];
  if (title) return { section: title, origin: originOfTitle(title) };
  const [, edge, container, namespace, pod] = DUMP.exec(text) ?? [];
  if (!namespace || !pod) return undefined;
  if (edge === "END") return { section: "", origin: {} };
  if (!container) return { section: `${namespace}/${pod}`, origin: { namespace, pod } };
  return { section: `${namespace}/${pod}/${container}`, origin: { namespace, pod, container, component: container } };
}

function readPrompt(text: string): Heading | undefined {
  const sure = SURE_PROMPT.exec(text);
  if (sure) {
    const section = text.slice(sure[0].length);
    return { section, origin: originOfCommand(section) ?? {} };
  }
  const arrow = ARROW_PROMPT.exec(text)?.[0].length;
  if (arrow !== undefined) {
    const words = text.slice(arrow, LONGEST_PROMPT).matchAll(/\S+/g);
    const starts = Array.from(words, ({ index }) => arrow + index);
    return readCommandAt(text, starts) ?? { section: text.slice(arrow), origin: {} };
  }
  if (!MENTIONS_COMMAND.test(text)) return undefined;
  if (BARE_COMMAND.test(text)) return readCommandAt(text, [0]);
  const ends = text.slice(0, LONGEST_PROMPT).matchAll(PROMPT_END);
  const starts = Array.from(ends, (end) => end.index + end[0].length);
  return readCommandAt(
    text,
    starts.filter((start) => !SENTENCE.test(text.slice(0, start))),
  );
}

/** The first of these places at which a command that we know starts. */
function readCommandAt(text: string, starts: number[]): Heading | undefined {
  for (const start of starts) {
    const section = text.slice(start);
    const origin = originOfCommand(section);
    if (origin) return { section, origin };
  }
  return undefined;
}

/** Reads a line that starts or ends a section: a bundle's heading, the title of k9s, or a shell prompt with its command. */
export function readHeading(text: string): Heading | undefined {
  if (text.length > LONGEST_HEADING) return undefined;
  const trimmed = text.trim();
  return trimmed.endsWith("==") ? readRule(trimmed) : (readK9sTitle(trimmed) ?? readPrompt(trimmed));
}
