const LEADING_FLAGS = /^\(\?([ims]+)\)/;

/** People bring "(?i)" from Go and ripgrep, which JavaScript has only as a flag. Throws a SyntaxError. */
export function searchRegex(source: string, moreFlags = ""): RegExp {
  const [prefix = "", flags = ""] = LEADING_FLAGS.exec(source) ?? [];
  return new RegExp(source.slice(prefix.length), [...new Set(flags + moreFlags)].join(""));
}
