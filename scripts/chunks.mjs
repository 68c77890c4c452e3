// Left alone, the bundler cuts what a table needs into some forty files, which compress badly apart.
const PAGE = /\/src\/web\/main\.tsx$/;
const HOME = /\/HomeScreen\.tsx$/;
const THUMBNAILS = /\/(MapSketch|FaceOff)\.tsx$/;
const TABLE = /\/TableScreen\.tsx$/;

/** These only pass names on, so taking one does not call for all that they import. */
const ENTRY_POINT =
  /\/src\/(dice|engine|formats|host|lab|schema|space|text)\/index\.ts$|\/lucide-react\.mjs$/;

const stem = (path) => `/${path.replace(/^[./]+|\.\w+$/g, '')}`;

/** Each `import { … } from` or `export { … } from` of a module. */
const clausesOf = ({ code }) =>
  [...code.matchAll(/port \{([^}]*)\} from ["']([^"']+)/g)].map(([, names, path]) => ({
    names: names.split(/\W+/).filter((name) => name && name !== 'as'),
    isFrom: (id) => stem(id).endsWith(stem(path)),
  }));

/** What a module imports, looking through the entry points. */
function importsOf(user, graph) {
  return user.importedIds.flatMap((id) => {
    if (!ENTRY_POINT.test(id)) return id;
    const entry = graph.getModuleInfo(id);
    const taken = clausesOf(user).flatMap(({ names, isFrom }) => (isFrom(id) ? names : []));
    return clausesOf(entry)
      .filter(({ names }) => names.some((name) => taken.includes(name)))
      .flatMap(({ isFrom }) => entry.importedIds.filter(isFrom));
  });
}

/** The modules that a screen cannot start without. */
function neededBy(screen, graph) {
  const needed = new Set([...graph.getModuleIds()].filter((id) => screen.test(id)));
  for (const id of needed)
    for (const imported of importsOf(graph.getModuleInfo(id), graph)) needed.add(imported);
  return needed;
}

/** For Vite: two files for a table or for Home: what both need, and the rest. */
export function screenChunks() {
  let needs;
  function name(id) {
    // The page's own script stays apart, to run last.
    if (PAGE.test(id)) return null;
    const [page, home, thumbnails, table] = needs.map((needed) => needed.has(id));
    if (page || (table && (home || thumbnails))) return 'common';
    if (table) return 'table';
    return home ? 'home' : null;
  }
  return {
    name: 'screen-chunks',
    buildEnd() {
      needs = [PAGE, HOME, THUMBNAILS, TABLE].map((screen) => neededBy(screen, this));
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name, debugName: 'screens' }] },
    }),
  };
}
