import { t } from "../../i18n/interface";
import { botLevel } from "../new-game/botLevel";
import { useRoom } from "../room/context";

const LEVELS = ["novice", "reasoning", "expert"] as const;

/** It holds for the bots that are seated, and for those that the host adds. */
export function BotLevel() {
  const { players, ask } = useRoom();
  return (
    <select
      class="bot-level"
      aria-label={t("bot-level")}
      value={botLevel.value}
      onChange={({ currentTarget }) => {
        botLevel.value = currentTarget.value;
        if (players.some(({ bot }) => bot)) ask({ type: "set-bots", bot: botLevel.value });
      }}
    >
      {LEVELS.map((level) => (
        <option key={level} value={level}>
          {t(`bot-level-${level}`)}
        </option>
      ))}
    </select>
  );
}
