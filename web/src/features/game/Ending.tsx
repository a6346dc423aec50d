import { useState } from "preact/hooks";
import { password } from "../../api/creating";
import type { View } from "../../api/protocol";
import { type Speaker, useWords } from "../../api/texts";
import { list, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Icon } from "../../ui/Icon";
import { PasswordField } from "../new-game/PasswordField";
import { useReference } from "../reference/context";
import { useRoom } from "../room/context";
import { followRematch } from "../room/rematch";
import { Seed } from "./Seed";

export function verdictOf({ result }: View, words: Speaker): string {
  if (!result?.winners.length) return t("verdict-draw");
  const sides = result.sides.map((side) => words.say({ key: `side-${side}` }));
  return t("verdict", { winners: sides.length ? list(sides) : words.seats(result.winners) });
}

/** The final reveal: who was what, who won, and the way to another game. */
export function Ending({ view }: { view: View }) {
  const { room, hosting, connection, ask } = useRoom();
  const words = useWords();
  const reference = useReference();
  const { sequel } = room;
  const won = (side: string) => Number(view.result?.sides.includes(side) ?? false);
  const sides = [...new Set(view.seats.map(({ identity }) => identity.side ?? ""))].sort(
    (one, other) => won(other) - won(one),
  );
  const [lacksPassword, setLacksPassword] = useState(!password.peek());
  async function playAgain() {
    if (!(await ask({ type: "play-again", password: password.value || null })))
      setLacksPassword(true);
  }
  return (
    <>
      {!sequel && hosting && lacksPassword && <PasswordField />}
      {(sequel || hosting) && (
        <Button
          icon="repeat"
          look="primary large"
          onClick={() => (sequel ? followRematch(connection, sequel) : playAgain())}
        >
          {t(sequel ? "go-to-sequel" : "play-again")}
        </Button>
      )}
      <section class="reveal" aria-label={t("reveal")}>
        {sides.map((side) => (
          <div key={side} class="card stack">
            <h2>
              <span class="chip tinted" style={{ "--hue": reference.hue(side) }}>
                <Icon name={reference.side(side)?.icon ?? "users"} />
                {words.term("side", side)}
              </span>
            </h2>
            <ul>
              {view.seats
                .filter(({ identity }) => identity.side === side)
                .map(({ id, identity: { role, secondary = [] } }) => (
                  <li key={id} class="row tight">
                    <bdi>{words.name(id)}</bdi>
                    <span class="soft grow">
                      {list([role ?? "", ...secondary].map((each) => words.term("role", each)))}
                    </span>
                    {view.result?.honours?.includes(id) && <span class="chip">{t("honour")}</span>}
                    {view.result?.winners.includes(id) && <span class="chip">{t("seat-won")}</span>}
                  </li>
                ))}
            </ul>
          </div>
        ))}
      </section>
      <Collapsible title={t("fairness")} icon="dices">
        <p class="soft">{t("fairness-about")}</p>
        <Seed seed={view.seed} hash={view.seed_hash} />
      </Collapsible>
    </>
  );
}
