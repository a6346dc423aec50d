import { t } from "../../i18n/interface";
import { moment } from "../../i18n/time";
import { useRoom } from "../room/context";
import { useTimeLeft } from "../room/Status";

/** What the cap on posts leaves the reader. */
export function Allowance() {
  const { left, lifted_at: liftedAt = null } = useRoom().me?.allowance ?? {};
  const capped = useTimeLeft(liftedAt) > 0 || liftedAt === null;
  if (left === undefined) return null;
  const until = liftedAt === null ? "" : t("cap-lifts", { time: moment(liftedAt) });
  return (
    <p class="soft">{capped ? `${t("posts-left", { count: left })} ${until}` : t("cap-lifted")}</p>
  );
}
