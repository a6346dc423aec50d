import { t } from "../../i18n/interface";
import { Problem } from "../../ui/Notice";
import { useReference } from "../reference/context";
import { Guide } from "../reference/Guide";
import { Mix } from "../reference/Mix";

export default function Roles() {
  const { scenario } = useReference();
  return (
    <div class="panel stack">
      {scenario?.mix && <Mix mix={scenario.mix} />}
      {scenario ? <Guide scenario={scenario} /> : <Problem words={t("scenario-failed")} />}
    </div>
  );
}
