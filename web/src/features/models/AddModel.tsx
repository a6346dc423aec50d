import { useState } from "preact/hooks";
import type { ModelInfo } from "../../api/protocol";
import { isolate, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";

interface Props {
  models: ModelInfo[];
  disabled: boolean;
  onAdd: (model: string) => void;
}

/** The host's choice among the server's language models, each with where it sends the posts. */
export default function AddModel({ models, disabled, onAdd }: Props) {
  const [open, setOpen] = useState(false);
  function add(model: string) {
    setOpen(false);
    onAdd(model);
  }
  return (
    <>
      <Button icon="sparkles" disabled={disabled} onClick={() => setOpen(true)}>
        {t("add-model")}
      </Button>
      {open && (
        <Sheet title={t("add-model")} onClose={() => setOpen(false)}>
          <p>{t("add-model-help")}</p>
          {models.map(({ name, service }) => (
            <div key={name} class="row tight">
              <span class="grow soft">{t("model-service", { service: isolate(service) })}</span>
              <Button icon="sparkles" onClick={() => add(name)}>
                <bdi>{name}</bdi>
              </Button>
            </div>
          ))}
        </Sheet>
      )}
    </>
  );
}
