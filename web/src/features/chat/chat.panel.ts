import type { Panel } from "../room/panels";

export default {
  place: "tab",
  order: 20,
  icon: "messages-square",
  label: "tab-chat",
  load: () => import("./Chat"),
  shown: ({ room, players }) =>
    room.gathering !== "narrated" && !(room.resolver && players.every(({ vacant }) => vacant)),
  news: ({ channels, unread }) =>
    channels.reduce((sum, { name }) => sum + (unread[name]?.count ?? 0), 0),
} satisfies Panel;
