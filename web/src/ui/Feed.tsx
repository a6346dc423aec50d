import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./feed.css";

const NEAR_THE_END = 60;

interface Props {
  label: string;
  /** Where it opens: a selector for one of its lines. Otherwise it opens at its end. */
  start?: string;
  children: ComponentChildren;
}

/** A scrolling list that follows new lines, unless the reader has scrolled away from its end. */
export function Feed({ label, start, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const notice = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  };
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  });
  useLayoutEffect(() => {
    const line = start && box.current?.querySelector<HTMLElement>(start);
    if (line) box.current?.scrollTo(0, line.offsetTop - NEAR_THE_END);
    notice();
  }, [start]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must be reachable to scroll by keyboard
    <div class="feed" ref={box} role="log" aria-label={label} tabIndex={0} onScroll={notice}>
      {children}
    </div>
  );
}
