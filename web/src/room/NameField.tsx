import { ownName } from "../api/seats";
import { TextField } from "../ui/fields";
import { t } from "../words/interface";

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
