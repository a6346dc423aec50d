import type { Panel } from "../room/panels";

export default {
  place: "menu",
  order: 30,
  icon: "user-round-cog",
  label: "your-seat",
  load: () => import("./YourSeat"),
  shown: ({ member }) => member !== undefined,
} satisfies Panel;
