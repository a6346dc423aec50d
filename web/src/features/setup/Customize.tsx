import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Lobby } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { toast } from "../../ui/toasts";
import { useReference } from "../reference/context";
import { entryName } from "../reference/names";
import { useRoom } from "../room/context";
import { Modifiers } from "./Modifiers";
import { RESTORE } from "./replacing";
import { SentStepper } from "./SentStepper";

/** How many of each role to deal. What the host leaves alone follows the size of the table. */
export function Customize({ lobby }: { lobby: Lobby }) {
  const { room, ask } = useRoom();
  const words = useWords();
  const [modifying, setModifying] = useState(false);
  const reference = useReference();
  const { roles = [], sides = [], default_role: filler } = reference.scenario ?? {};
  const { entries = {} } = lobby;
  const draws = Object.keys(entries)
    .filter((entry) => /[#/]/.test(entry))
    .sort();
  const byDealer = !lobby.customized && !lobby.mix?.casts && Object.keys(entries).length === 0;
  const warnings = [...lobby.obstacles, ...lobby.warnings];
  const row = (entry: string, name: string, icon: string, side?: string) => (
    <li key={entry} class="row tight">
      <span class="chip tinted" style={{ "--hue": reference.hue(side) }}>
        <Icon name={icon} />
      </span>
      <bdi class="grow">{name}</bdi>
      <SentStepper
        label={name}
        value={entries[entry] ?? 0}
        onChange={(count) => ask({ type: "set-role", role: entry, count })}
      />
    </li>
  );
  async function reset() {
    if (await ask({ type: "customize", roles: null })) {
      toast(t("setup-set-aside"), { undo: () => ask(RESTORE) });
    }
  }
  return (
    <>
      <p class="soft">
        {lobby.mix &&
          !room.custom_roles &&
          t(byDealer ? "customize-dealer" : "customize-for", { count: lobby.mix.players })}{" "}
        {!!lobby.mix?.casts && t("customize-casts")}{" "}
        {filler && t("customize-about", { role: words.term("role", filler) })}
      </p>
      <Button icon="sliders-horizontal" onClick={() => setModifying(true)}>
        {t("modifiers-add")}
      </Button>
      {modifying && <Modifiers lobby={lobby} onClose={() => setModifying(false)} />}
      <Group title={t("customize-draws")}>
        {draws.map((entry) => row(entry, entryName(entry, words), "dices"))}
      </Group>
      {sides.map((side) => (
        <Group key={side.id} title={reference.rolesHaveSides ? words.term("side", side.id) : ""}>
          {roles
            .filter((card) => card.side === side.id && card.id !== filler)
            .map(({ id, icon }) => row(id, words.term("role", id), icon, side.id))}
        </Group>
      ))}
      {lobby.customized && (
        <div class="stack customize-verdict">
          {warnings.length > 0 && (
            <Notice icon="triangle-alert">
              {warnings.map((text) => words.say(text)).join("\n")}
            </Notice>
          )}
          <Button icon="undo-2" onClick={reset}>
            {t("customize-undo")}
          </Button>
        </div>
      )}
    </>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="customize">
      {title && <h2 class="eyebrow">{title}</h2>}
      <ul>{children}</ul>
    </section>
  );
}
