import { useStayAwake } from "../../browser/wakeLock";
import { useRoom } from "../room/context";
import { Announcer, useVoice } from "./Announcer";

/** Every phone has the captions. One voice is enough, so only the host's speaks unasked. */
export default function Voice() {
  const { member, view } = useRoom();
  useStayAwake();
  const hosts = member?.rank === "host";
  // The lobby's taps are what lets a phone speak and stay awake once the game begins.
  useVoice(hosts);
  return view && <Announcer aloudAtFirst={hosts} />;
}
