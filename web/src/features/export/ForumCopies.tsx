import { useRoom } from "../room/context";
import { CopyButtons } from "./CopyButtons";

export default function ForumCopies() {
  const { view, room } = useRoom();
  return (
    <>
      {view && !room.resolver && <CopyButtons what="votes" />}
      {view && <CopyButtons what="announcement" />}
      <CopyButtons what="rules" />
    </>
  );
}
