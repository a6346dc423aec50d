import { get } from "../../api/http";
import { explain } from "../../api/problems";
import type { Replay, ReplayInfo } from "../../api/protocol";
import { useSpeaker } from "../../api/texts";
import { t } from "../../i18n/interface";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { NarrowPage } from "../../ui/page";
import { ScenarioProvider } from "../reference/context";
import { ImportCard } from "./ImportCard";
import { usePosition } from "./position";
import { ReplayViewer } from "./ReplayViewer";
import "./replay.css";

export default function ReplayPage({ id }: { id?: string }) {
  return id ? <Recorded id={id} /> : <Empty />;
}

function Empty({ problem = "" }: { problem?: string }) {
  return (
    <NarrowPage look="stack" tools={<LanguagePicker />}>
      <h1>{t("replay-open")}</h1>
      <Problem words={problem} />
      <ImportCard />
    </NarrowPage>
  );
}

/** A failure comes back as its reason, in the reader's language. */
const ask = <Reply,>(path: string) => get<Reply>(path).catch((error) => explain(error));

function Recorded({ id }: { id: string }) {
  const { value: info } = useLoaded(() => ask<ReplayInfo>(`/replays/${id}`), [id]);
  if (typeof info === "string") return <Empty problem={info} />;
  return info ? <Loaded id={id} info={info} /> : <Waiting />;
}

function Loaded({ id, info }: { id: string; info: ReplayInfo }) {
  const { scenario, names } = info;
  const { viewer } = usePosition(names.length);
  const words = useSpeaker(scenario.ruleset, scenario.wording, names);
  const { value } = useLoaded(() => ask<Replay>(`/replays/${id}/views/${viewer}`), [id, viewer]);
  if (typeof value === "string") return <Empty problem={value} />;
  if (!words || !value) return <Waiting />;
  return (
    <ScenarioProvider scenario={scenario} words={words}>
      <ReplayViewer id={id} info={info} replay={value} />
    </ScenarioProvider>
  );
}

function Waiting() {
  return (
    <NarrowPage>
      <p role="status">{t("replay-loading")}</p>
    </NarrowPage>
  );
}
