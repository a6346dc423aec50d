import { useRoom } from "../../room/context";
import { Announcer } from "../../together/Announcer";
import { useStayAwake } from "../../together/awake";

/** Every phone has the captions. One voice is enough, so only the host's speaks unasked. */
export default function Voice() {
  const { member } = useRoom();
  useStayAwake();
  return <Announcer aloudAtFirst={member?.rank === "host"} />;
}
