import type { RoomInfo, SetupSummary } from "../../api/protocol";
import type { Speaker } from "../../api/texts";
import { t } from "../../i18n/interface";

/** For `ruleset/NAME`, the ruleset's catalogue may have `setup-NAME` and `setup-NAME-about`. */
const keyOf = (id: string) => `setup-${id.split("/")[1]}`.replaceAll("+", "-plus");

/** A setup's id out of a query, where a `+` that was typed by hand has become a space. */
export const setupInQuery = (query: URLSearchParams) => query.get("setup")?.replaceAll(" ", "+");

/** An entry of a setup: one id, `a/b` or `#Set`. */
export function entryName(entry: string, words: Speaker, kind = "role"): string {
  if (entry.startsWith("#")) return entry.slice(1);
  return entry
    .split("/")
    .map((id) => words.term(kind, id))
    .join(" / ");
}

export function setupName({ id, name }: SetupSummary, words: Speaker): string {
  return (id && words.first(keyOf(id))) || name;
}

export function aboutSetup({ id, description, ruleset }: SetupSummary, words: Speaker): string {
  const translated = id && words.first(`${keyOf(id)}-about`);
  return translated || description || (words.first(`ruleset-${ruleset}-about`) ?? "");
}

export function scenarioName({ ruleset, setup }: RoomInfo, words: Speaker): string {
  return t("scenario-name", {
    game: words.term("ruleset", ruleset),
    setup: setup ? setupName(setup, words) : t("surprise"),
  });
}

export function roomTitle(room: RoomInfo, words: Speaker): string {
  return room.settings.title || scenarioName(room, words);
}
