import { useEffect } from "preact/hooks";
import { remembered } from "../../browser/storage";
import { language } from "../../i18n/interface";
import { useRoom } from "./context";

/** Where this device gets a room's notifications. It is empty while they are off. */
export const pushEndpoint = (code: string) => remembered(`push.${code}`, "");

export function subscribeRequest(made: PushSubscription) {
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  const keys = { p256dh, auth };
  return { type: "subscribe", endpoint: made.endpoint, keys, language: language.value } as const;
}

/**
 * The server has to hear when the reader changes language, since it words the notifications, and
 * when the browser renews its subscription. One that the browser has dropped shows as switched off.
 */
export function usePushUpkeep() {
  const { me, room, ask } = useRoom();
  const endpoint = pushEndpoint(room.code);
  const told = remembered(`push.${room.code}.language`, "");
  const subscribed = !!me?.subscribed && !!endpoint.value;

  async function compare() {
    const registration = await navigator.serviceWorker?.getRegistration();
    const made = await registration?.pushManager.getSubscription();
    if (made?.endpoint === endpoint.value && told.value === language.value) return;
    const request = made && subscribeRequest(made);
    if (request && !(await ask(request))) return;
    told.value = request?.language ?? "";
    endpoint.value = request?.endpoint ?? "";
  }

  useEffect(() => {
    if (subscribed) compare();
    else told.value = "";
  }, [subscribed, language.value]);
}
