import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { prefetchCode } from "../../browser/network";
import { number, t } from "../../i18n/interface";
import { Button, LinkButton } from "../../ui/Button";
import { wide } from "../../ui/device";
import { Icon } from "../../ui/Icon";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { Lazy } from "../../ui/Lazy";
import { Sheet } from "../../ui/Sheet";
import { useRoom } from "./context";
import { isDue } from "./due";
import { openSheet, openTab, panelsAt, showSheet, showTab } from "./panels";
import { usePushUpkeep } from "./push";
import { Reconnecting } from "./Reconnecting";
import "./shell.css";

const MENU = "menu";
/** More letters than this take two lines beside the tools of a small phone. */
const LONG_TITLE = 11;

interface Props {
  title: string;
  icon: string;
  /** Beside the menu button. */
  tools?: ComponentChildren;
  /** Stays in sight whichever tab is open. */
  status: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a room: the table, with tabs below it on a phone and beside it on a wide screen. */
export function Shell({ title, icon, tools, status, children }: Props) {
  const room = useRoom();
  usePushUpkeep();
  const tabs = panelsAt("tab", room);
  const tab = tabs.find(({ id }) => id === openTab.value) ?? (wide.value ? tabs[0] : undefined);
  useEffect(() => {
    // Fetched now, the tabs still open when the line is down.
    for (const { load } of tabs) prefetchCode(load);
    return () => showSheet(null);
  }, []);
  return (
    <div class="shell">
      <header class="shell-top">
        <div class="row tight">
          <Icon name={icon} />
          <h1 class={title.length > LONG_TITLE ? "grow long" : "grow"}>{title}</h1>
          {tools}
          <Button icon="menu" label={t("menu")} look="quiet" onClick={() => showSheet(MENU)} />
        </div>
        {status}
        <div role="status">
          <Reconnecting connection={room.connection} />
        </div>
      </header>
      <main class="shell-body">
        <div class="shell-table stack" hidden={tab && !wide.value}>
          {panelsAt("notice", room).map(({ id, load }) => (
            <Lazy key={id} load={load} props={{}} />
          ))}
          {children}
          {panelsAt("table", room).map(({ id, load }) => (
            <Lazy key={id} load={load} props={{}} />
          ))}
        </div>
        {tab && (
          <section class="shell-panel" aria-label={t(tab.label)}>
            <Lazy key={tab.id} load={tab.load} props={{}} />
          </section>
        )}
      </main>
      <nav class="shell-tabs" aria-label={t("tabs")}>
        {!wide.value && (
          <Tab
            id={null}
            icon="circle-dot-dashed"
            label="tab-table"
            open={!tab}
            news={tab && room.view?.prompts.filter(isDue).length}
          />
        )}
        {tabs.map(({ id, icon, label, news }) => (
          <Tab
            key={id}
            id={id}
            icon={icon}
            label={label}
            open={id === tab?.id}
            news={news?.(room)}
          />
        ))}
      </nav>
      <Menu />
    </div>
  );
}

interface TabProps {
  id: string | null;
  icon: string;
  label: string;
  open: boolean;
  news?: number;
}

function Tab({ id, icon, label, open, news }: TabProps) {
  return (
    <button type="button" aria-current={open} onClick={() => showTab(id)}>
      <Icon name={icon} />
      {t(label)}
      <News count={news} />
    </button>
  );
}

export function News({ count }: { count?: number }) {
  if (!count) return null;
  return (
    <span class="news" role="img" aria-label={t("unread", { count })}>
      {number(count)}
    </span>
  );
}

function Menu() {
  const entries = panelsAt("menu", useRoom());
  const open = entries.find(({ id }) => id === openSheet.value);
  const close = () => showSheet(null);
  if (open) {
    return (
      <Sheet key={open.id} title={t(open.label)} onClose={close}>
        <Lazy load={open.load} props={{}} />
      </Sheet>
    );
  }
  if (openSheet.value !== MENU) return null;
  return (
    <Sheet title={t("menu")} onClose={close}>
      {entries.map(({ id, icon, label }) => (
        <Button key={id} icon={icon} onClick={() => showSheet(id)}>
          {t(label)}
        </Button>
      ))}
      <LinkButton icon="house" href="/">
        {t("go-home")}
      </LinkButton>
      <LanguagePicker />
    </Sheet>
  );
}
