/** The build makes it from @iconify-json/game-icons (scripts/icons.mjs), with a file for each icon. */
declare module 'virtual:icons' {
  const loaders: ReadonlyMap<string, () => Promise<{ default: string }>>;
  export default loaders;
}
