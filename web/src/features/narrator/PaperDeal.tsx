import { useEffect, useRef } from "preact/hooks";
import { useAttempt } from "../../api/problems";
import type { Hand, Mix } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Form, Select } from "../../ui/fields";
import { Problem } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { useReference } from "../reference/context";
import { useKept, useRoom } from "../room/context";

/** The narrator enters the cards that the players have drawn from a real deck. */
export function PaperDeal({ mix, onClose }: { mix: Mix; onClose: () => void }) {
  const { room, players, connection } = useRoom();
  const words = useWords();
  const reference = useReference();
  const { attempt, busy, problem } = useAttempt(words);
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (problem) verdict.current?.scrollIntoView({ block: "center" });
  }, [problem]);
  // By name, so that what has been entered outlives a change to the list.
  const entered = useKept<[string, Hand][] | null>("paper-deal", null);
  const known = new Map(entered.value);
  const { extra_cards: spare = [] } = mix;
  const dealt = [...new Set([...mix.roles.map(({ id }) => id), ...spare])];
  const leftOver = useKept<string[] | null>("paper-undealt", null);
  // Where every deal has the same cards, the server knows which are left.
  const byChance = mix.roles.some(({ fewest, most }) => fewest < most);
  const undealt = byChance ? spare.map((_, at) => leftOver.value?.[at] ?? "") : [];
  const extras = dealt.filter((id) => reference.role(id)?.secondary);
  const usual = reference.scenario?.default_role ?? "";
  const main = dealt.filter((id) => !extras.includes(id) || id === usual);

  /** What the scenario no longer deals is dropped, since the form could not show it. */
  function handOf(name: string): Hand {
    const { role = "", secondary = [], assignment } = known.get(name) ?? {};
    return {
      role: main.includes(role) ? role : main.includes(usual) ? usual : "",
      secondary: secondary.filter((id) => extras.includes(id)),
      assignment: mix.assignments.find(({ id }) => id === assignment)?.id ?? null,
    };
  }
  function change(name: string, changes: Partial<Hand>) {
    known.set(name, { ...handOf(name), ...changes });
    entered.value = [...known];
  }
  const begin = () =>
    attempt(async () => {
      const hands = players.map(({ name }) => handOf(name));
      await connection.send({ type: "deal-by-hand", hands, undealt: undealt.filter(Boolean) });
      entered.value = leftOver.value = null;
    });
  const named = (kind: string, ids: string[]) =>
    ids.map((id) => [id, words.term(kind, id)] as const);
  const assignments = mix.assignments.map(({ id }) => id);

  return (
    <Sheet title={t(room.resolver ? "resolver-own-deal" : "paper-deal")} onClose={onClose}>
      <Form class="stack paper-deal" onSubmit={begin}>
        <p class="soft">{t("paper-deal-about")}</p>
        {players.map(({ name }) => {
          const { role, secondary = [], assignment = null } = handOf(name);
          const toggled = (id: string) =>
            secondary.includes(id) ? secondary.filter((each) => each !== id) : [...secondary, id];
          return (
            <fieldset key={name} aria-label={name}>
              <Select
                inline
                label={name}
                value={role}
                choices={[
                  ...(role ? [] : [["", t("paper-unknown")] as const]),
                  ...named("role", main),
                ]}
                onChange={(role) => change(name, { role })}
              />
              {assignments.length > 0 && (
                <Select<string | null>
                  inline
                  label={t("assignment")}
                  value={assignment}
                  choices={[[null, t("no-assignment")], ...named("assignment", assignments)]}
                  onChange={(assignment) => change(name, { assignment })}
                />
              )}
              <div class="row">
                {named("role", extras).map(([id, label]) => (
                  <Button
                    key={id}
                    look="small"
                    pressed={secondary.includes(id)}
                    onClick={() => change(name, { secondary: toggled(id) })}
                  >
                    {label}
                  </Button>
                ))}
              </div>
            </fieldset>
          );
        })}
        {undealt.map((role, at) => (
          <Select
            key={at}
            inline
            label={t("paper-left-over", { at: at + 1 })}
            value={role}
            choices={[["", t("paper-unknown")], ...named("role", main)]}
            onChange={(role) => {
              leftOver.value = undealt.with(at, role);
            }}
          />
        ))}
        <div ref={verdict}>
          <Problem words={problem} />
        </div>
        <Button look="primary large" disabled={busy}>
          {t("start")}
        </Button>
        <a class="button quiet" href={`/print/${room.code}`}>
          {t("print")}
        </a>
      </Form>
    </Sheet>
  );
}
