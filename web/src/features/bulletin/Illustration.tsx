const STREET = `
  M0 90V70h10l12-12 12 12h8V54h4v-9h6v9h4l14-13 16 15v14h10V62l14-14 14 14v8h8V58h26v-8h6v8h6v12h10
  V52l16-16 16 16v18h10V60l12-10 12 10v10h14V44l9-14V16h-4v-2h4V8h2v6h4v2h-4v14l9 14v10h22l12 12v4h10
  V56l18-16 8 7v-9h6v14l4 4v14h12V60l13-12 13 12v10h10V50h30l8 10v10h10V58l15-15 15 15v12h12
  V54l12-10 12 10v16h10V62h24v-9h6v9h8l6 8h10V58l14-13 14 13v12h12l10-9 10 9h23v20z`;
const WINDOWS = [20, 66, 107, 146, 193, 232, 268, 334, 378, 420, 470, 510, 596];

/** A town under the moon, in the manner of an engraving. */
export function Illustration() {
  return (
    <svg
      class="illustration"
      viewBox="0 0 660 90"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {Array.from({ length: 24 }, (_, line) => (
        <path
          key={line}
          d={`M0 ${1 + line * 3}h660`}
          stroke="currentColor"
          stroke-width={1.7 - line * 0.065}
        />
      ))}
      <circle class="lit" cx="385" cy="25" r="18" />
      <path d="M372 22q4-5 8 0q4-5 8 0M386 31q3-4 6 0q3-4 6 0" fill="none" stroke="currentColor" />
      <path d={STREET} fill="currentColor" />
      {WINDOWS.map((x, place) => (
        <rect key={x} class="lit" x={x} y={place % 3 ? 66 : 73} width="4" height="6" />
      ))}
    </svg>
  );
}
