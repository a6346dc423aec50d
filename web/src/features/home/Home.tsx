import { findRoom } from "../../api/codes";
import { useAttempt } from "../../api/problems";
import { heldSeats } from "../../api/seats";
import { remembered } from "../../browser/storage";
import { t } from "../../i18n/interface";
import { stamp } from "../../i18n/time";
import { Button, LinkButton } from "../../ui/Button";
import { Form, TextField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { Problem } from "../../ui/Notice";
import { navigate, routes } from "../../ui/Router";
import { PlayNow } from "./PlayNow";
import "./home.css";

const RECENT_GAMES = 12;
const LANTERNS = 10;
const typed = remembered("join-code", "");

export default function Home() {
  const links = routes.flatMap(({ link }) => link ?? []);
  return (
    <div class="page narrow home">
      <header class="hero">
        <div class="hero-moot" aria-hidden="true">
          {Array.from({ length: LANTERNS }, (_, index) => (
            <i key={index} style={{ "--turn": index / LANTERNS }} />
          ))}
        </div>
        <h1>{t("app-name")}</h1>
        <p>{t("tagline")}</p>
      </header>
      <main class="stack">
        <LinkButton icon="flame" look="primary large" href="/scenarios">
          {t("host-a-game")}
        </LinkButton>
        <PlayNow />
        <JoinByCode />
        <OwnGames />
        <nav class="row home-links" aria-label={t("more-pages")}>
          {links.map(({ href, icon, label }) => (
            <a key={href} class="button" href={href}>
              <Icon name={icon} />
              {t(label)}
            </a>
          ))}
        </nav>
        <LanguagePicker />
      </main>
      <footer>
        <a class="soft" href="/licenses.txt">
          {t("credits")}
        </a>
      </footer>
    </div>
  );
}

function JoinByCode() {
  const { attempt, busy, problem } = useAttempt();
  const join = () =>
    attempt(async () => {
      const { code, fragment } = await findRoom(typed.value);
      typed.value = "";
      navigate(`/g/${code}${fragment}`);
    });
  return (
    <Form class="card stack" onSubmit={join}>
      <div class="with-button join-code">
        <TextField
          label={t("join-code")}
          value={typed.value}
          required
          onChange={(text) => {
            typed.value = text;
          }}
        />
        <Button icon="log-in" disabled={busy}>
          {t("join")}
        </Button>
      </div>
      <Problem words={problem} />
    </Form>
  );
}

function OwnGames() {
  const games = Object.entries(heldSeats.value).sort(([, one], [, other]) => other.at - one.at);
  if (games.length === 0) return null;
  return (
    <section class="card own-games">
      <h2 class="eyebrow">{t("your-games")}</h2>
      <ul>
        {games.slice(0, RECENT_GAMES).map(([code, { title, at }]) => (
          <li key={code}>
            <a class="row tight" href={`/g/${code}`}>
              <span class="grow">
                <bdi>{title ?? code}</bdi>
                <span class="soft">{stamp(at)}</span>
              </span>
              <span class="chip">{code}</span>
              <Icon name="chevron-right" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
