import type { Rule } from "../rule.ts";

export const STATE_RULES: Rule[] = [];
