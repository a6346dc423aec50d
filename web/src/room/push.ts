import { useEffect } from "preact/hooks";
import { remembered } from "../ui/memory";
import { language } from "../words/interface";
import { useRoom } from "./context";

/** Where this device gets a room's notifications. It is empty while they are off. */
export const pushEndpoint = (code: string) => remembered(`push.${code}`, "");

export function subscribeRequest(made: PushSubscription) {
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  const keys = { p256dh, auth };
  return { type: "subscribe", endpoint: made.endpoint, keys, language: language.value } as const;
}

/** The server words the notifications, so it has to hear when the reader changes language. */
export function usePushLanguage() {
  const { me, room, ask } = useRoom();
  const told = remembered(`push.${room.code}.language`, "");
  const subscribed = !!me?.subscribed && !!pushEndpoint(room.code).value;

  async function tell() {
    const registration = await navigator.serviceWorker?.getRegistration();
    const made = await registration?.pushManager.getSubscription();
    const request = made && subscribeRequest(made);
    if (request && (await ask(request))) told.value = request.language;
  }

  useEffect(() => {
    if (!subscribed) told.value = "";
    else if (told.value !== language.value) tell();
  }, [subscribed, language.value]);
}
