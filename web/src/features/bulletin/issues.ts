import type { Bulletin, Entry } from "../../api/protocol";

export interface Issue {
  published: Bulletin;
  /** The same issue with its origins and edits, for a reader who may know them. */
  sourced?: Bulletin;
}

/** What a log holds: the issues so far, and the draft of the next while it is under review. */
export function issuesIn(log: readonly Entry[]): { issues: Issue[]; draft?: Bulletin } {
  const issues: Issue[] = [];
  let draft: Bulletin | undefined;
  for (const { fact, bulletin } of log) {
    if (!bulletin) continue;
    draft = fact === "drafted" ? bulletin : undefined;
    if (fact === "published") issues.push({ published: bulletin });
    const last = issues.at(-1);
    if (fact === "sourced" && last) last.sourced = bulletin;
  }
  return { issues, draft };
}
