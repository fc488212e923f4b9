/**
 * What one kernel hands to the other for each row. A row whose body repeats an earlier row's has only `twin`. Any
 * other goes on with its call site, its body and a zero byte.
 */
@unmanaged
export class BodyRecord {
  /** The earlier row, or -1. */
  twin: i32;
  /** The level and the syntax. */
  kind: u32;
  siteBytes: usize;
  bodyBytes: usize;

  get site(): usize {
    return changetype<usize>(this) + offsetof<BodyRecord>();
  }

  get body(): usize {
    return this.site + this.siteBytes;
  }

  get end(): usize {
    return this.twin >= 0 ? changetype<usize>(this) + 4 : this.body + this.bodyBytes + 1;
  }
}
