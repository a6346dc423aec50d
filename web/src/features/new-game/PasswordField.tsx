import { password, passwordNeeded } from "../../api/creating";
import { t } from "../../i18n/interface";
import { TextField } from "../../ui/fields";

/** Shown only on a server that asks for a password to create games. */
export function PasswordField() {
  if (!passwordNeeded()) return null;
  return (
    <TextField
      type="password"
      label={t("creation-password")}
      hint={t("creation-password-about")}
      value={password.value}
      required
      onChange={(typed) => {
        password.value = typed;
      }}
    />
  );
}
