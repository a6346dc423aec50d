import { useState } from "preact/hooks";
import type { CastLine, CastTable, LetterRows } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { useReference } from "./context";
import { entryName } from "./names";
import "./casts.css";

const AT_FIRST = 12;

const percent = (share: number) => number(share, { style: "percent", maximumSignificantDigits: 3 });

/** A semi-open setup's table, with each cast's exact chance. */
export default function Casts({ table, open }: { table: CastTable; open?: boolean }) {
  const words = useWords();
  const [all, setAll] = useState(false);
  const { casts, letters, draws, default_entry: filler } = table;
  return (
    <Collapsible title={t("casts-title", { count: casts.length })} icon="dices" open={open}>
      <p class="soft">
        {t(table.secret ? "casts-kept-secret" : "casts-announced")}{" "}
        {filler && t("customize-about", { role: entryName(filler, words) })}
      </p>
      {letters.length > 0 && (
        <Collapsible title={t("casts-by-letters", { count: draws })} icon="table" plain>
          {letters.map((letter) => (
            <Letter key={letter.name} letter={letter} />
          ))}
        </Collapsible>
      )}
      <ul class="casts">
        {(all ? casts : casts.slice(0, AT_FIRST)).map((cast) => (
          <Line key={cast.name} name={cast.name} line={cast} />
        ))}
      </ul>
      {!all && casts.length > AT_FIRST && (
        <Button onClick={() => setAll(true)}>{t("casts-show-all", { count: casts.length })}</Button>
      )}
    </Collapsible>
  );
}

function Letter({ letter: { name: letter, share, rows } }: { letter: LetterRows }) {
  return (
    <>
      <h3>{t("casts-letter-share", { letter, percent: percent(share) })}</h3>
      <ul class="casts">
        {rows.map((row) => (
          <Line key={row.name} name={t("casts-count", { letter, count: row.name })} line={row} />
        ))}
      </ul>
    </>
  );
}

function Line({ name, line }: { name: string; line: CastLine }) {
  const words = useWords();
  const reference = useReference();
  const sideOf = (entry: string) => reference.role(entry)?.side;
  const rank = ([entry]: [string, number]) =>
    reference.scenario?.sides.findIndex(({ id }) => id === sideOf(entry)) ?? 0;
  const entries = Object.entries(line.entries).sort((one, other) => rank(one) - rank(other));
  const chip = (label: string, count: number, side?: string) => (
    <span key={label} class="chip tinted" style={{ "--hue": reference.hue(side) }}>
      {label}
      {count !== 1 && <b>{t("role-count", { count: number(count) })}</b>}
    </span>
  );
  return (
    <li>
      <p class="row tight">
        <b class="grow">
          <bdi>{name}</bdi>
        </b>
        <span class="soft" dir="ltr">
          {line.chance}
        </span>
        <b>{percent(line.share)}</b>
      </p>
      <p class="row">
        {entries.map(([entry, count]) => chip(entryName(entry, words), count, sideOf(entry)))}
        {Object.entries(line.assignments).map(([entry, count]) =>
          chip(entryName(entry, words, "assignment"), count),
        )}
      </p>
    </li>
  );
}
