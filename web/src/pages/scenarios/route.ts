import type { Route } from "../../router";

export default {
  path: /^\/scenarios\/?$/,
  load: () => import("./Scenarios"),
  link: { href: "/scenarios", icon: "book-open", label: "scenarios" },
} satisfies Route;
