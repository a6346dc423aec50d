import { useState } from "preact/hooks";
import { useReference } from "../../reference/context";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Stepper } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { useWords } from "../../words/game";
import { t } from "../../words/interface";

type Counts = Record<string, number>;

/** How many of each role to deal. The setup's default role takes the seats that are left. */
export function Customize() {
  const { room, lobby, ask } = useRoom();
  const words = useWords();
  const reference = useReference();
  // Shown until the server has answered, so that quick taps build on one another.
  const [sent, setSent] = useState<Counts | null>(null);
  const { roles = [], sides = [], default_role: filler } = reference.scenario ?? {};
  const dealt = (lobby?.mix?.roles ?? []).filter(({ id, fewest }) => id !== filler && fewest > 0);
  const counts =
    sent ?? room.custom_roles ?? Object.fromEntries(dealt.map(({ id, fewest }) => [id, fewest]));

  async function change(id: string, count: number) {
    const next = { ...counts, [id]: count };
    setSent(next);
    await ask({ type: "customize", roles: next });
    setSent((latest) => (latest === next ? null : latest));
  }

  const warnings = room.custom_roles && lobby ? [...lobby.obstacles, ...lobby.warnings] : [];
  return (
    <>
      {filler && <p class="soft">{t("customize-about", { role: words.term("role", filler) })}</p>}
      {sides.map((side) => {
        const cards = roles.filter((card) => card.side === side.id && card.id !== filler);
        return (
          cards.length > 0 && (
            <section key={side.id} class="customize">
              {reference.rolesHaveSides && <h2 class="eyebrow">{words.term("side", side.id)}</h2>}
              <ul>
                {cards.map(({ id, icon }) => (
                  <li key={id} class="row tight">
                    <span class="chip tinted" style={{ "--hue": reference.hue(side.id) }}>
                      <Icon name={icon} />
                    </span>
                    <span class="grow">{words.term("role", id)}</span>
                    <Stepper
                      label={words.term("role", id)}
                      value={counts[id] ?? 0}
                      onChange={(count) => change(id, count)}
                    />
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
      {room.custom_roles && (
        <div class="stack customize-verdict">
          {warnings.length > 0 && (
            <Notice icon="triangle-alert">
              {warnings.map((text) => words.say(text)).join("\n")}
            </Notice>
          )}
          <Button icon="undo-2" onClick={() => ask({ type: "customize", roles: null })}>
            {t("customize-undo")}
          </Button>
        </div>
      )}
    </>
  );
}
