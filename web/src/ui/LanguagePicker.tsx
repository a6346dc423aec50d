import { chooseLanguage, language, languages, t } from "../words/interface";
import { Select } from "./fields";

const ownName = (code: string) =>
  new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;

export function LanguagePicker() {
  if (languages.length < 2) return null;
  return (
    <Select
      inline
      label={t("language")}
      value={language.value}
      choices={languages.map((code) => [code, ownName(code)])}
      onChange={chooseLanguage}
    />
  );
}
