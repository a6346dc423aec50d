import { Button } from "../ui/Button";
import { Fold } from "../ui/Fold";
import { toast } from "../ui/toasts";
import { t } from "../words/interface";
import { stamp } from "../words/time";
import { discard, restore, type Shelved, shelf, shelve } from "./draft";

const NAME = /^name: *(.+)$/m;

/** Every draft that something else took the place of. */
export function Shelf() {
  if (shelf.value.length === 0) return null;
  return (
    <Fold open title={t("studio-shelf")} icon="archive">
      <ul class="stack shelf">
        {shelf.value.map((each) => (
          <Item key={each.text} draft={each} />
        ))}
      </ul>
    </Fold>
  );
}

function Item({ draft: { text, at } }: { draft: Shelved }) {
  function remove() {
    discard(text);
    toast(t("studio-discarded"), { undo: () => shelve(text, at) });
  }
  return (
    <li class="row">
      <span class="grow">
        <bdi>{NAME.exec(text)?.[1] ?? text.trim().split("\n")[0]}</bdi>
        <span class="soft">{stamp(at)}</span>
      </span>
      <span class="row tight">
        <Button icon="undo-2" look="small" onClick={() => restore(text)}>
          {t("studio-restore")}
        </Button>
        <Button icon="trash-2" label={t("studio-discard")} look="quiet" onClick={remove} />
      </span>
    </li>
  );
}
