import { ownName } from "../../api/seats";
import { t } from "../../i18n/interface";
import { TextField } from "../../ui/fields";

/** The name that this device last played under. */
export function NameField() {
  return (
    <TextField
      label={t("your-name")}
      value={ownName.value}
      required
      onChange={(name) => {
        ownName.value = name;
      }}
    />
  );
}
