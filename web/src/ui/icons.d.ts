declare module "virtual:icons" {
  /** The shapes of the icons that the client's sources name. See `tools/icons.ts`. */
  const shapes: Map<string, string>;
  export default shapes;
}
