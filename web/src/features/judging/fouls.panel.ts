import type { Panel } from "../room/panels";

export default {
  place: "table",
  order: 5,
  icon: "flag",
  label: "fouls",
  load: () => import("./Fouls"),
  shown: ({ room, hosting }) =>
    !!room.judged && hosting && room.stage === "playing" && room.gathering === "narrated",
} satisfies Panel;
