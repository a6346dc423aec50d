import { remembered } from "../../browser/storage";

/** How well the bots play in the rooms that this device hosts. */
export const botLevel = remembered<string>("bot-level", "reasoning");
