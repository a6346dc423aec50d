import type { ProtocolSheet } from "../../api/protocol";
import { number } from "../../i18n/interface";
import { useLoaded } from "../../ui/Lazy";
import { useRoom } from "../room/context";

/** The room's sheet, which is read again whenever something has happened. */
export function useSheet(): ProtocolSheet | undefined {
  const { connection, log, room } = useRoom();
  const news = [log.length, room.stage, connection.epoch.value];
  return useLoaded(() => connection.get<ProtocolSheet>("/sheet"), news).value;
}

export function points(value: number, signed = false): string {
  return number(value, { maximumFractionDigits: 2, signDisplay: signed ? "exceptZero" : "auto" });
}
