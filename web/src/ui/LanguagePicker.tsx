import { chooseLanguage, language, languages, t } from "../i18n/interface";
import { Select } from "./fields";

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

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
