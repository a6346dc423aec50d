import { isLongGame } from "../room/longGame";
import type { Panel } from "../room/panels";

export default {
  place: "notice",
  order: 10,
  icon: "key-round",
  label: "keep-link",
  load: () => import("./KeepLink"),
  shown: (state) => !!state.member && state.room.stage !== "over" && isLongGame(state),
} satisfies Panel;
