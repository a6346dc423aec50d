import type { Panel } from "../room/panels";

export default {
  place: "table",
  order: 5,
  icon: "newspaper",
  label: "bulletin",
  load: () => import("./LatestBulletin"),
  shown: ({ log }) => log.some(({ bulletin }) => bulletin),
} satisfies Panel;
