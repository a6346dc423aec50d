import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "../../api/connection";
import { heldSeats, holdSeat } from "../../api/seats";
import { navigate } from "../../ui/Router";

/** Go on to the room in which this table plays again, where the same token works. */
export function followRematch({ token }: Pick<Connection, "token">, code: string) {
  if (token && !heldSeats.value[code]) holdSeat(code, token);
  navigate(`/g/${code}`);
}

/** Those who are present move on together. Whoever opens the old game later may stay in it. */
export function useRematch(connection: Connection, sequel: string | null) {
  const atArrival = useRef(sequel);
  useEffect(() => {
    if (sequel && sequel !== atArrival.current) followRematch(connection, sequel);
  }, [sequel]);
}
