import type { RevisionPacker } from "../../kubernetes/cluster/packing.ts";
import { LevelCode } from "../../model/entry.ts";
import type { DocumentHost, Payload } from "../documents/types.ts";
import type { Assembler } from "./assembler.ts";
import { Header } from "./header.ts";
import { withoutControls } from "./paste.ts";
import { readHeader } from "./read-header.ts";

function readPayload(header: Header, text: string): Payload {
  readHeader(header, withoutControls(text));
  const { writtenUs, timeForm, wholeSecond } = header.time;
  return {
    writtenUs,
    timeForm,
    wholeSecond,
    level: header.level ?? LevelCode.info,
    site: header.site,
    syntax: header.syntax,
    body: header.text.slice(header.at),
    origin: header.writer.origin,
    format: header.layers.name,
    hasLevel: header.level !== undefined && !header.levelInferred,
  };
}

export function documentHost({ streams, notices }: Assembler, objects: RevisionPacker): DocumentHost {
  const header = new Header();
  return {
    get origin() {
      return streams.origin;
    },
    get section() {
      return streams.section;
    },
    objects,
    stream: (component, origin, clock = "") => streams.get(component, origin, clock),
    readPayload: (text) => readPayload(header, text),
    notice: (line, text) => notices.add(line, text),
  };
}
