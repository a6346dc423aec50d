import type { Panel } from "../room/panels";

export default {
  place: "table",
  order: 2,
  icon: "volume-2",
  label: "voice",
  load: () => import("./Voice"),
  shown: ({ room }) => room.gathering === "phones",
} satisfies Panel;
