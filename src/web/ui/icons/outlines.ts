/** The build takes them from @iconify-json/game-icons (scripts/icons.mjs). */
declare const BUILT_ICONS: Readonly<Record<string, string>>;

export const OUTLINES = new Map(Object.entries(BUILT_ICONS));
