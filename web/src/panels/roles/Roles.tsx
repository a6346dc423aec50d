import { useReference } from "../../reference/context";
import { Guide } from "../../reference/Guide";
import { Mix } from "../../reference/Mix";
import { Problem } from "../../ui/Notice";
import { t } from "../../words/interface";

export default function Roles() {
  const { scenario } = useReference();
  return (
    <div class="panel stack">
      {scenario?.mix && <Mix mix={scenario.mix} />}
      {scenario ? <Guide scenario={scenario} /> : <Problem words={t("scenario-failed")} />}
    </div>
  );
}
