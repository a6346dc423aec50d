import { useRoom } from "../room/context";
import { CopyButtons } from "./CopyButtons";

export default function ForumCopies() {
  const { view } = useRoom();
  return (
    <>
      {view && <CopyButtons what="votes" />}
      {view && <CopyButtons what="announcement" />}
      <CopyButtons what="rules" />
    </>
  );
}
