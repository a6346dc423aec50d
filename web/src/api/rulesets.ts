import { language } from "../i18n/interface";
import { type Loaded, useLoaded } from "../ui/Lazy";
import { get } from "./http";
import type { RulesetSummary } from "./protocol";

/** The games in the reader's language, the usual one first. With `called`, those of that name. */
export function fetchRulesets(called = ""): Promise<RulesetSummary[]> {
  return get("/rulesets", { query: { language: language.value, called } });
}

export function useRulesets(): Loaded<RulesetSummary[]> {
  return useLoaded(fetchRulesets, [language.value]);
}
