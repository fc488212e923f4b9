// What the kernels and their callers must agree on. This file is compiled both as AssemblyScript and as TypeScript.

/** What the body kernel lacks to finish a row. */
export enum Need {
  nothing,
  shape,
  reading,
  plan,
}

/** What a shape's rules look at. With `text`, it makes no difference to them which digits a body has. */
export enum Reads {
  nothing,
  text,
  digits,
}

/** The result of showing the line kernel an envelope. */
export enum Learned {
  failed,
  known,
  added,
}

/** The headers that the line kernel reads: klog's, logrus's and zap's. Each is named as its Syntax is. */
export enum KnownSyntax {
  klog,
  logfmt,
  json,
}

/** What the line kernel reads from a line. Offsets count from the start of the line. */
export class LineHeader {
  /** Its position among those remembered. */
  envelope: i32 = 0;
  /** 1 if no line can continue it: its envelope comes again, and all lines up to there are known. */
  isWhole: i32 = 0;
  /** Of the envelope's clock, within its hour, or -1. */
  outerSeconds: i32 = 0;
  outerFractionUs: i32 = 0;
  /** Zero in klog. */
  year: i32 = 0;
  month: i32 = 0;
  day: i32 = 0;
  seconds: i32 = 0;
  fractionUs: i32 = 0;
  zoneMinutes: i32 = 0;
  syntax: i32 = 0;
  levelInitial: i32 = 0;
  contentStart: i32 = 0;
  siteStart: i32 = 0;
  siteEnd: i32 = 0;
  bodyStart: i32 = 0;
  bodyEnd: i32 = 0;
  /** How much of the body gives only the level and the time. */
  timeBytes: i32 = 0;
}
