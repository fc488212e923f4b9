import { ifKnown } from "../../failures/phrases.ts";
import type { PlacedContainer } from "../../objects/pod-spec.ts";
import { rootCause } from "../blame.ts";
import type { Check, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { APP, CRASHING, podLog, running, till } from "../sample-objects.ts";
import { citeLogged } from "./listening.ts";

const DENIED =
  /permission denied|EACCES|AccessDeniedException|read-only file system|ch(?:own|mod)\b.*not permitted|not writ[ae]+ble/i;
/** The same words also refuse a port, a program, a query or a call. */
const NOT_A_FILE = /\b(?:bind|listen|connect|dial|exec|rpc|publickey)\b|denied for (?:table|schema|relation|database)/i;
const ABSOLUTE_PATH = /(?<![\w.:/-])\/[\w.@-][\w./@-]*/g;
const NAMES_A_FILE = /\b(?:files?|dir|directory|open(?:ing)?|mkdir|chown|chmod|touch|writ\w+)\b|\.\//i;

type Mount = PlacedContainer["volumeMounts"][number];

/** The mount that holds a path in the error or, if it has none, the only one that the program could write to. */
function mountFor(
  error: string,
  pod: FailingPod,
  { volumeMounts }: PlacedContainer,
): { mount: Mount; isNamed: boolean } | undefined {
  const paths = error.match(ABSOLUTE_PATH) ?? [];
  const [named] = volumeMounts
    .filter(({ mountPath }) => paths.some((path) => `${path}/`.startsWith(`${mountPath.replace(/\/$/, "")}/`)))
    .sort((a, b) => b.mountPath.length - a.mountPath.length);
  if (named) return { mount: named, isNamed: true };
  const volumes = pod.specWith("volumes")?.volumes ?? [];
  const [only, ...others] = volumeMounts.filter(({ name }) =>
    volumes.some((each) => each.name === name && !(each.configMap ?? each.secret ?? each.projected)),
  );
  return only && others.length === 0 && paths.length === 0 && NAMES_A_FILE.test(error)
    ? { mount: only, isNamed: false }
    : undefined;
}

function crashing(line: string): Files {
  const containers = [{ ...APP, volumeMounts: [{ name: "data", mountPath: "/var/till" }] }];
  const spec = {
    containers,
    volumes: [{ name: "data", hostPath: { path: "/mnt/till" } }],
    securityContext: { runAsUser: 1200 },
  };
  return { ...capture(till(spec, running(CRASHING))), ...podLog("app", line) };
}

export const FILE_PERMISSION: Check = {
  id: "file-permission",
  explains: ["crashloop-backoff", "container-exited", "process-panic"],
  run(failure, cluster, logs) {
    const line = logs.search(failure.pod, DENIED).find(({ isNearEnd }) => isNearEnd);
    const error = (line?.message ?? failure.lastWords)?.split("\n").findLast((each) => DENIED.test(each));
    if (error === undefined || NOT_A_FILE.test(error)) return undefined;
    const pod = new FailingPod(failure, cluster);
    const container = pod.container(failure.values.container ?? line?.container);
    const found = container && mountFor(error, pod, container);
    if (!found) return undefined;
    const { name, mountPath, readOnly } = found.mount;
    const field = `volumeMounts[${container.volumeMounts.indexOf(found.mount)}]`;
    const user = container.securityContext.runAsUser ?? pod.specWith("securityContext")?.securityContext.runAsUser;
    const hostPath = pod.specWith("volumes")?.volumes.find((each) => each.name === name)?.hostPath?.path;
    const volume = `its volume ${name} at ${mountPath}${ifKnown(" (", hostPath, " on the node)")}`;
    const isReadOnly = readOnly && /read-only/i.test(error);
    const cause = rootCause({
      kind: "file-permission",
      resource: pod.ref,
      field: isReadOnly ? pod.containerPath(container, `${field}.readOnly`) : pod.path("securityContext"),
      found: isReadOnly ? "true" : ifKnown("runAsUser ", user?.toString()) || null,
      text: isReadOnly
        ? `The container writes to ${volume}, which is mounted read-only.`
        : `The container's user${ifKnown(" ", user?.toString())} may not use ${volume}: ${DENIED.exec(error)![0]}.`,
      certainty: found.isNamed ? "shown" : "likely",
      evidence: [
        ...citeLogged(line, "The program may not use the file"),
        ...failure.lines(),
        ...pod.cite(field, `Volume ${name} is mounted at ${mountPath}`, container),
      ],
    });
    return { ...cause, nextSteps: [pod.show("See its user, fsGroup and volumes")] };
  },
  examples: [
    {
      broken: crashing("open /var/till/index.db: permission denied"),
      gives: { field: "spec.template.spec.securityContext", found: "runAsUser 1200", certainty: "shown" },
      sound: crashing("open /etc/till/index.db: permission denied"),
    },
    {
      broken: crashing("cannot open the file index.db: Permission denied"),
      gives: { kind: "file-permission", certainty: "likely" },
      sound: crashing("listen tcp :80: bind: permission denied"),
    },
  ],
};
