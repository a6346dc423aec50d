import { remembered } from "../../browser/storage";
import { t } from "../../i18n/interface";

const LEVELS = ["novice", "reasoning", "expert"] as const;

/** How well the next bots that the host adds will play. */
export const botLevel = remembered<string>("bot-level", "reasoning");

export function BotLevel() {
  return (
    <select
      class="bot-level"
      aria-label={t("bot-level")}
      value={botLevel.value}
      onChange={({ currentTarget }) => {
        botLevel.value = currentTarget.value;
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
