import type { Route } from "../../ui/Router";

export default {
  path: /^\/scenarios\/?$/,
  load: () => import("./Scenarios"),
  link: { href: "/scenarios", icon: "book-open", label: "scenarios" },
} satisfies Route;
