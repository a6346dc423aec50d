import { useState } from "preact/hooks";
import type { Lobby, ModifiedRole } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Select, Switch } from "../../ui/fields";
import { useLoaded } from "../../ui/Lazy";
import { Sheet } from "../../ui/Sheet";
import { useReference } from "../reference/context";
import { useRoom } from "../room/context";

/** Adds a role with modifiers to the cast. The server says which of them fit. */
export function Modifiers({ lobby, onClose }: { lobby: Lobby; onClose: () => void }) {
  const { connection, ask } = useRoom();
  const words = useWords();
  const { roles = [], default_role: filler } = useReference().scenario ?? {};
  const plain = roles.filter((card) => !card.modifiers?.length && !card.secondary);
  const [role, setRole] = useState((plain.find(({ id }) => id !== filler) ?? plain[0])?.id ?? "");
  const [wished, setWished] = useState<string[]>([]);
  const asked = `${role}/${wished}`;
  const { value } = useLoaded(async () => {
    const made = await connection.get<ModifiedRole>("/modifiers", { role, chosen: wished.join() });
    return { ...made, asked };
  }, [asked]);
  const { modifiers = [], offered = [] } = value ?? {};
  const name = (id: string) => words.term("modifier", id);
  const listed = [...modifiers, ...offered].sort((a, b) => name(a).localeCompare(name(b)));
  async function add({ id }: ModifiedRole) {
    const count = (lobby.entries?.[id] ?? 0) + 1;
    if (await ask({ type: "set-role", role: id, count })) onClose();
  }
  return (
    <Sheet title={t("modifiers-add")} onClose={onClose}>
      <Select
        label={t("modifiers-role")}
        value={role}
        choices={plain.map(({ id }) => [id, words.term("role", id)] as const)}
        onChange={setRole}
      />
      {listed.map((id) => (
        <Switch
          key={id}
          label={name(id)}
          hint={words.first(`about-modifier-${id}`)}
          value={modifiers.includes(id)}
          onChange={(on) => setWished(on ? [...modifiers, id] : modifiers.filter((m) => m !== id))}
        />
      ))}
      <div class="stack customize-verdict">
        <Button
          look="primary"
          icon="plus"
          disabled={value?.asked !== asked || modifiers.length === 0}
          onClick={() => value && add(value)}
        >
          {t("modifiers-confirm", {
            role: [...modifiers.map(name), words.term("role", role)].join(" "),
          })}
        </Button>
      </div>
    </Sheet>
  );
}
