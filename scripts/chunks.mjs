// Left alone, the bundler cuts what a table needs into some forty files, which compress badly apart.
const PAGE = /\/src\/web\/main\.tsx$/;
const HOME = /\/HomeScreen\.tsx$/;
const TABLE = /\/TableScreen\.tsx$/;

const ENTRY_POINT = /\/src\/(dice|engine|formats|host|lab|schema|space|text)\/index\.ts$/;

/** Those who import a module, or take one of its names from an entry point. */
function usersOf(id, graph) {
  const { importers = [], exports = [] } = graph.getModuleInfo(id) ?? {};
  const takesAName = (user) =>
    graph
      .getModuleInfo(user)
      .code.match(/import \{[^}]*\} from "[./]+\w+\/index\.js"/g)
      ?.some((line) => line.split(/\W+/).some((name) => exports.includes(name)));
  return importers.flatMap((importer) =>
    ENTRY_POINT.test(importer) ? graph.getModuleInfo(importer).importers.filter(takesAName) : importer,
  );
}

/** Whether a screen cannot start without this module. */
function isNeededBy(screen, id, graph) {
  const importers = new Set([id]);
  for (const each of importers) {
    if (screen.test(each)) return true;
    for (const importer of usersOf(each, graph)) importers.add(importer);
  }
  return false;
}

const isCommon = (id, graph) =>
  isNeededBy(PAGE, id, graph) || (isNeededBy(HOME, id, graph) && isNeededBy(TABLE, id, graph));

/** Two files for a table or for Home: what both need, and the rest. The page's own script stays apart, to run last. */
export const CHUNKS = {
  includeDependenciesRecursively: false,
  groups: [
    {
      name: (id, graph) => (!PAGE.test(id) && !id.includes('.html') && isCommon(id, graph) ? 'common' : null),
      debugName: 'common',
      priority: 1,
    },
    { name: (id, graph) => (isNeededBy(TABLE, id, graph) ? 'table' : null), debugName: 'table' },
    { name: (id, graph) => (isNeededBy(HOME, id, graph) ? 'home' : null), debugName: 'home' },
  ],
};
