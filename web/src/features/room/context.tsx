import type { Signal } from "@preact/signals";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import { Connection } from "../../api/connection";
import { keptIn, visit } from "../../api/kept";
import { explain } from "../../api/problems";
import type { Done, MemberInfo, Request, Scenario, Snapshot } from "../../api/protocol";
import { useSpeaker } from "../../api/texts";
import type { StorageOptions } from "../../browser/storage";
import { useLoaded } from "../../ui/Lazy";
import { toast } from "../../ui/toasts";
import { ScenarioProvider } from "../reference/context";
import { isFaceDown, publicPart, useChannelForgottenWithCard } from "./facedown";
import { Connecting } from "./Reconnecting";

/** Everything that a part of a room's page may need. A face-down card leaves only the public. */
export interface Room extends Snapshot {
  connection: Connection;
  faceDown: boolean;
  /** With the reader's secrets, for what they open on purpose. */
  whole: Snapshot;
  /** `undefined` for somebody who has not joined. */
  member?: MemberInfo;
  hosting: boolean;
  /** By seat. */
  players: MemberInfo[];
  /** Sends a request. A refusal is shown as a toast, and gives `null`. */
  ask: (request: Request) => Promise<Done | null>;
}

const RoomContext = createContext<Room | null>(null);

export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error("useRoom needs a RoomProvider above it");
  return room;
}

/** A draft or a choice of this member's in this room. It outlasts tabs and reloads. */
export function useKept<Value>(
  name: string,
  initial: Value,
  options?: StorageOptions,
): Signal<Value> {
  return keptIn(useRoom(), name, initial, options);
}

/** A connection that stays open while the component is shown. With no token it only watches. */
export function useConnection(code: string, token?: string): Connection {
  const connection = useMemo(() => new Connection(code, token), [code, token]);
  useEffect(() => connection.open(), [connection]);
  return connection;
}

interface Props {
  connection: Connection;
  children: ComponentChildren;
}

/** Provides `useRoom`, `useWords` and `useReference`, once the first snapshot has come. */
export function RoomProvider(props: Props) {
  const snapshot = props.connection.snapshot.value;
  if (!snapshot) return <Connecting connection={props.connection} />;
  return <Connected {...props} snapshot={snapshot} />;
}

function Connected({ connection, snapshot, children }: Props & { snapshot: Snapshot }) {
  const { room, lobby, me } = snapshot;
  const epoch = connection.epoch.value;
  const players: MemberInfo[] = [];
  for (const member of room.members) if (member.seat !== null) players[member.seat] = member;

  const names = players.map((player) => player.name);
  const words = useSpeaker(room.ruleset, room.wording, names, epoch);
  const basis = JSON.stringify([room.ruleset, room.setup, room.options, room.wording, lobby?.mix]);
  const scenario = useLoaded(() => connection.get<Scenario>("/scenario"), [basis, epoch]);
  useEffect(() => visit(room), [room.code, room.stage]);
  useChannelForgottenWithCard(snapshot);
  if (!words || !(scenario.value || scenario.error)) return null;

  const member = room.members.find(({ id }) => id === me?.member);
  const hosting = member !== undefined && member.rank !== "guest";
  const ask = (request: Request) =>
    connection.send(request).catch(async (error) => {
      toast(await explain(error, words), { danger: true });
      return null;
    });
  const faceDown = isFaceDown(snapshot);
  const shown = { ...(faceDown ? publicPart(snapshot) : snapshot), faceDown, whole: snapshot };
  return (
    <RoomContext.Provider value={{ ...shown, connection, member, hosting, players, ask }}>
      <ScenarioProvider scenario={scenario.value} words={words}>
        {children}
      </ScenarioProvider>
    </RoomContext.Provider>
  );
}
