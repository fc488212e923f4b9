import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";

const MAX_BRANCHES = 32;

/** Every match holds all the texts of at least one branch. `[[]]` says nothing. */
export type Branches = string[][];

function both(left: Branches, right: Branches): Branches {
  if (left.length * right.length > MAX_BRANCHES) return left;
  return left.flatMap((texts) => right.map((more) => [...texts, ...more]));
}

function requiredBy(element: AST.Element): Branches {
  const isLookahead = element.type === "Assertion" && element.kind === "lookahead" && !element.negate;
  if (isLookahead || element.type === "Group" || element.type === "CapturingGroup")
    return element.alternatives.flatMap(requiredInTurn);
  return element.type === "Quantifier" && element.min > 0 ? requiredBy(element.element) : [[]];
}

function requiredInTurn({ elements }: AST.Alternative): Branches {
  let branches: Branches = [[]];
  let run = "";
  for (const element of elements) {
    if (element.type === "Character" && element.value < 0x80) {
      run += String.fromCharCode(element.value);
    } else {
      branches = both(both(branches, [[run]]), requiredBy(element));
      run = "";
    }
  }
  return both(branches, [[run]]);
}

/** ASCII texts that a line must hold, in some case, for the expression to match it. */
export function requiredTexts(regex: RegExp): Branches {
  // With both flags, "k" and "s" also match characters outside ASCII.
  if (regex.ignoreCase && /[uv]/.test(regex.flags)) return [[]];
  const branches = parseRegExpLiteral(regex).pattern.alternatives.flatMap(requiredInTurn);
  return branches.map((texts) => texts.filter((text) => text !== ""));
}
