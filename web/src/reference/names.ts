import type { RoomInfo, SetupSummary } from "../api/protocol";
import type { Speaker } from "../words/game";
import { t } from "../words/interface";

/** A built-in setup's name can be translated as `setup-RULESET-NAME`. */
export function setupName({ id, name }: SetupSummary, words: Speaker): string {
  return (id && words.first(`setup-${id.replace("/", "-")}`)) || name;
}

export function aboutSetup({ id, description, ruleset }: SetupSummary, words: Speaker): string {
  const translated = id && words.first(`setup-${id.replace("/", "-")}-about`);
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
