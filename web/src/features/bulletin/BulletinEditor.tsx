import type { Bulletin, Ruling, Section } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Confirm } from "../../ui/Confirm";
import { Field, Form, Select, Switch } from "../../ui/fields";
import { useKept, useRoom } from "../room/context";
import { Newspaper } from "./Newspaper";

type Content = { words?: string; stock?: number };

/** The draft as its all-seeing host edits it. Every change is saved as it is made. */
export default function BulletinEditor({ draft, step }: { draft: Bulletin; step: number }) {
  const { ask } = useRoom();
  const editing = useKept<string | null>("bulletin-editing", null);
  const unsaved = useKept<Record<string, Content> | null>("bulletin-unsaved", null);
  const keep = (place: string, content?: Content) => {
    const { [place]: _, ...others } = unsaved.value ?? {};
    unsaved.value = content ? { ...others, [place]: content } : others;
  };
  const setEditing = (place: string | null) => {
    editing.value = place;
  };

  const publish = () => ask({ type: "close-step", step });

  const tools = (number: number, item?: number) => {
    const section = draft.sections[number];
    if (!section) return null;
    if (section.locked)
      return item === undefined && <p class="paper-note">{t("bulletin-locked")}</p>;
    const place = `${step}/${number}/${item}`;
    const leave = () => {
      keep(place);
      setEditing(null);
    };
    const save = async (content?: Content) => {
      if (await ask({ type: "edit", step, section: number, item, ...content })) leave();
    };
    if (editing.value === place) {
      return (
        <Editor
          section={section}
          item={item}
          unsaved={unsaved.value?.[place]}
          keep={(content) => keep(place, content)}
          save={save}
          cancel={leave}
        />
      );
    }
    const adding = item === undefined;
    return (
      <div class="row paper-tools">
        <Button icon={adding ? "plus" : "pencil"} look="small" onClick={() => setEditing(place)}>
          {t(adding ? "bulletin-add" : "bulletin-edit")}
        </Button>
        {!adding && !section.items[item]?.struck && (
          <Button icon="strikethrough" look="small" onClick={() => save()}>
            {t("bulletin-strike")}
          </Button>
        )}
      </div>
    );
  };

  return (
    <>
      <p class="soft">{t("bulletin-review-help")}</p>
      <Newspaper bulletin={draft} tools={tools} />
      <Overrides rulings={draft.rulings ?? []} step={step} />
      {Object.keys(unsaved.value ?? {}).some((place) => place.startsWith(`${step}/`)) ? (
        <Confirm
          icon="newspaper"
          label={t("bulletin-publish")}
          warning={t("bulletin-unsaved")}
          onConfirm={publish}
        />
      ) : (
        <Button icon="newspaper" look="primary large" onClick={publish}>
          {t("bulletin-publish")}
        </Button>
      )}
    </>
  );
}

interface EditorProps {
  section: Section;
  item?: number;
  unsaved?: Content;
  keep: (content: Content) => void;
  save: (content: Content) => unknown;
  cancel: () => void;
}

function Editor({ section, item, unsaved, keep, save, cancel }: EditorProps) {
  const words = useWords();
  const old = item === undefined ? undefined : section.items[item];
  const printed = old ? withoutIsolates(words.say(old.text)) : "";
  const typed = unsaved?.words ?? printed;
  const stock = (section.stock ?? []).map((each) => withoutIsolates(words.say(each.text)));
  const picked = unsaved?.stock ?? Math.max(0, stock.indexOf(printed));
  return (
    <Form onSubmit={() => save(stock.length ? { stock: picked } : { words: typed })}>
      {stock.length ? (
        <Select
          label={t("bulletin-item")}
          value={picked}
          choices={stock.map((name, number) => [number, name] as const)}
          onChange={(number) => keep({ stock: number })}
        />
      ) : (
        <Field label={t("bulletin-words")}>
          {(id) => (
            <textarea
              id={id}
              dir="auto"
              rows={4}
              required
              value={typed}
              onInput={(event) => keep({ words: event.currentTarget.value })}
            />
          )}
        </Field>
      )}
      <div class="row">
        <Button look="small primary">{t("bulletin-save")}</Button>
        <Button look="small" onClick={cancel}>
          {t("cancel")}
        </Button>
      </div>
    </Form>
  );
}

/** Invisible marks would only trip the cursor. */
function withoutIsolates(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}

function Overrides({ rulings, step }: { rulings: Ruling[]; step: number }) {
  const { ask } = useRoom();
  const words = useWords();
  return (
    <Collapsible title={t("bulletin-overrule")} icon="gavel" plain>
      <p class="soft">{t("bulletin-overrule-help")}</p>
      <div class="rulings">
        {rulings.map(({ id, text, holds, overruled }) => (
          <Switch
            key={id}
            label={words.say(text)}
            hint={overruled ? t("bulletin-overruled") : undefined}
            value={holds}
            onChange={(now) => ask({ type: "overrule", step, ruling: id, holds: now })}
          />
        ))}
      </div>
    </Collapsible>
  );
}
