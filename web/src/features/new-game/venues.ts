import type { SetupFit } from "../../api/protocol";

export type Venue = SetupFit["venues"][number];

export const VENUES: Venue[] = ["phones", "narrated", "online", "forum"];
