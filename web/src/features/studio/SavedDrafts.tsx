import { t } from "../../i18n/interface";
import { stamp } from "../../i18n/time";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { toast } from "../../ui/toasts";
import { discard, restore, type SavedDraft, saveDraft, savedDrafts } from "./draft";

const NAME = /^name: *(.+)$/m;

/** Every draft that something else took the place of. */
export function SavedDrafts() {
  if (savedDrafts.value.length === 0) return null;
  return (
    <Collapsible open title={t("studio-shelf")} icon="archive">
      <ul class="stack saved-drafts">
        {savedDrafts.value.map((each) => (
          <Item key={each.text} draft={each} />
        ))}
      </ul>
    </Collapsible>
  );
}

function Item({ draft: { text, at } }: { draft: SavedDraft }) {
  function remove() {
    discard(text);
    toast(t("studio-discarded"), { undo: () => saveDraft(text, at) });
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
