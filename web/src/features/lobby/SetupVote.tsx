import type { Lobby } from "../../api/protocol";
import { builtInSetups } from "../../api/server";
import { useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { setupName } from "../reference/names";
import { useRoom } from "../room/context";

export function SetupVote({ votes }: { votes: Lobby["setup_votes"] }) {
  const { room, member, players, ask } = useRoom();
  const words = useWords();
  const setups = builtInSetups()?.filter(({ ruleset }) => ruleset === room.ruleset) ?? [];
  const ballot = (setup: (typeof setups)[number]) => {
    const voters = votes[setup.id ?? ""] ?? [];
    const mine = member !== undefined && voters.includes(member.id);
    return (
      <Button
        key={setup.id}
        look="small"
        pressed={mine}
        disabled={member?.part !== "player"}
        onClick={() => ask({ type: "vote-setup", setup: mine ? null : setup.id })}
      >
        {setupName(setup, words)}
        {voters.length > 0 && <b>{number(voters.length)}</b>}
      </Button>
    );
  };
  const fitting = setups.filter(
    (setup) => setup.min_players <= players.length && players.length <= setup.max_players,
  );
  const others = setups.filter((setup) => !fitting.includes(setup));
  return (
    <section class="card stack" aria-label={t("setup-vote")}>
      <h2 class="eyebrow">{t("setup-vote")}</h2>
      <div class="row">{fitting.map(ballot)}</div>
      {others.length > 0 && <p class="soft">{t("setup-vote-unfit")}</p>}
      <div class="row">{others.map(ballot)}</div>
    </section>
  );
}
