import type { ComponentChildren } from "preact";
import { get, url } from "../../api/http";
import type { ProtocolSheet, SheetPhase, SheetSeat } from "../../api/protocol";
import { capitalized, useSpeaker, useWords, Words } from "../../api/texts";
import { language, list, number, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/Lazy";
import NotFound from "../../ui/NotFound";
import { PageHeader } from "../../ui/page";
import { phaseName } from "../log/entries";
import { points } from "./sheet";
import "../print/print.css";
import "./judging.css";

export default function SheetPage({ code }: { code?: string }) {
  const path = `/rooms/${code}/sheet`;
  const { value: sheet, error } = useLoaded(() => get<ProtocolSheet>(path), [path]);
  const words = useSpeaker(sheet?.ruleset, sheet?.wording);
  if (error) return <NotFound reason={t("sheet-failed")} />;
  if (!sheet || !words) return null;
  return (
    <Words.Provider value={words}>
      <div class="page printout">
        <div class="stack unprinted">
          <PageHeader>
            <Button icon="printer" look="primary" onClick={print}>
              {t("print-now")}
            </Button>
          </PageHeader>
          <div class="row">
            <a class="button grow" href={`/g/${code}`}>
              {t("sheet-back")}
            </a>
            <a class="button grow" href={url(`${path}.csv`, { language: language.value })} download>
              <Icon name="download" />
              {t("sheet-csv")}
            </a>
          </div>
        </div>
        <Paper sheet={sheet} />
      </div>
    </Words.Provider>
  );
}

function Paper({ sheet }: { sheet: ProtocolSheet }) {
  const words = useWords();
  const { seats, winning_sides: sides, standings } = sheet;
  const label = (name: string) => words.term("sheet", name);
  const scored = sides ? Object.keys(seats[0]?.points ?? {}) : [];
  const verdict = sides?.length
    ? t("sheet-winners", { sides: list(sides.map((side) => words.term("side", side))) })
    : t(sides ? "sheet-draw" : "sheet-running");
  return (
    <main class="paper protocol stack">
      <h1>{t("sheet")}</h1>
      <p>
        <bdi>{sheet.title || words.term("ruleset", sheet.ruleset)}</bdi> · {verdict}
      </p>
      <Grid
        name={t("sheet-players")}
        headings={[
          ...["player", "role", "fouls"].map(label),
          ...scored.map((name) => words.term("points", name)),
          ...(sides ? [label("total")] : []),
        ]}
        rows={seats.map((player) => [
          <>
            {number(player.seat + 1)} <bdi>{player.name}</bdi>
          </>,
          player.role && words.term("role", player.role),
          player.fouls > 0 && number(player.fouls),
          ...scored.map((name) => (player.points[name] ? points(player.points[name]) : "")),
          ...(sides ? [points(player.total)] : []),
        ])}
      />
      {sheet.phases.map((line) => (
        <Phase key={line.phase.join()} line={line} seats={seats} />
      ))}
      {standings.some(({ games }) => games > 1) && (
        <Grid
          name={t("sheet-standings")}
          headings={["player", "games", "total"].map(label)}
          rows={standings.map((each) => [
            <bdi key="name">{each.name}</bdi>,
            number(each.games),
            points(each.points),
          ])}
        />
      )}
    </main>
  );
}

/** A column for each seat, and in it whom that seat named. */
function Phase({ line, seats }: { line: SheetPhase; seats: SheetSeat[] }) {
  const words = useWords();
  const numbers = (named?: number[]) =>
    named && (named.map((seat) => number(seat + 1)).join(" ") || "–");
  const row = (name: string, cell: (seat: number) => string | false | undefined) => [
    capitalized(name),
    ...seats.map(({ seat }) => cell(seat)),
  ];
  const rows = [
    row(words.term("sheet", "nominations"), (seat) => {
      const nominee = line.nominations[seat];
      return nominee !== undefined && numbers([nominee]);
    }),
    ...line.rounds.map(({ ballot, votes }) =>
      row(words.term("ability", ballot), (seat) => numbers(votes[seat])),
    ),
    ...line.moves.map((move) =>
      row(words.term("ability", move.ability), (s) => s === move.seat && numbers(move.targets)),
    ),
    row(words.term("sheet", "exits"), (seat) => line.exits.includes(seat) && "×"),
  ];
  return (
    <Grid
      name={phaseName(line.phase, words)}
      headings={[words.term("sheet", "seat"), ...seats.map(({ seat }) => number(seat + 1))]}
      rows={rows.filter((cells) => cells.slice(1).some(Boolean))}
      even
    />
  );
}

interface GridProps {
  name: string;
  headings: string[];
  /** The first cell of each is its heading. */
  rows: ComponentChildren[][];
  /** All columns but the first are of one width. */
  even?: boolean;
}

function Grid({ name, headings, rows, even }: GridProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={even ? "protocol-grid even" : "protocol-grid"} aria-label={name} tabIndex={0}>
      <h2>{name}</h2>
      <table>
        <thead>
          <tr>
            {headings.map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells], line) => (
            <tr key={line}>
              <th scope="row">{heading}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
