// The pages of docs/rules/, made from the texts and data that the program itself uses, so the two cannot drift apart.

const COMMON = 'common';
const SUFFIXES = { en: '.md', es: '.es.md' };

const WORDS = {
  title: ['{title}: las reglas tal como las aplica Asalto', '{title}: the rules as Asalto applies them'],
  other: ['[In English]({id}.md)', '[En español]({id}.es.md)'],
  credit: [
    '{title} es obra de sus autores, y Asalto, una ayuda no oficial. La fuente es [{page}]({url}). Esa página se apoya en capítulos que no tenemos, así que cada párrafo lleva una marca:',
    '{title} is the work of its authors, and Asalto is an unofficial aid. The source is [{page}]({url}). That page relies on chapters that we do not have, so each paragraph carries a mark:',
  ],
  source: ['lo dice la página.', 'the page says so.'],
  inferred: [
    'se sigue de sus ejemplos o de otra página del juego.',
    "it follows from the page's examples, or from another page of the game.",
  ],
  default: [
    'es nuestra, porque hace falta para jugar. No es una regla de sus autores.',
    "it is ours, because play needs an answer. It is not the authors' rule.",
  ],
  commonTitle: ['Las reglas comunes a los dos juegos', 'The rules that both games share'],
  common: [
    'Ninguna viene de los juegos: son de Asalto, porque hacen falta para jugar. Cada juego les añade algo en su página: {games}.',
    "None of them comes from the games: they are Asalto's, because play needs an answer. Each game adds to them on its own page: {games}.",
  ],
  rules: ['Reglas', 'Rules'],
  notesTitle: ['Reglas comunes', 'Shared rules'],
  notes: [
    'Valen también [las reglas comunes]({page}), que son de Asalto. En este juego, estas terminan con unas frases más, también de Asalto:',
    "[The shared rules]({page}), which are Asalto's, hold too. In this game, these end with a few more sentences, also Asalto's:",
  ],
  houseRules: [
    'Van en `houseRules`, en el archivo del encuentro.',
    'They go under `houseRules` in the encounter file.',
  ],
  sharedHouseRules: ['Hay más en [las reglas comunes]({page}).', '[The shared rules]({page}) have more.'],
  houseHeading: ['Clave|Nombre|Por omisión|Valores|Qué cambia', 'Key|Name|Default|Values|What it changes'],
  range: ['de {min} a {max}', '{min} to {max}'],
  dice: ['dados', 'dice'],
  ownRows: ['filas propias: `{ 1: [12] }`', 'rows of your own: `{ 1: [12] }`'],
  catalogue: ['Catálogo', 'Catalogue'],
  ours: [
    'Todo el catálogo es de Asalto, no del juego. En una ficha basta el identificador: `weapons: [sword]`, o `from: {first}` para un combatiente entero. El editor y `asalto catalogue` dan sus números.',
    "The whole catalogue is Asalto's, not the game's. An id is enough on a sheet: `weapons: [sword]`, or `from: {first}` for a whole combatant. The editor and `asalto catalogue` give their numbers.",
  ],
  generated: [
    'Generado con `npm run docs` a partir de src/text; no lo edites a mano.',
    'Written by `npm run docs` from src/text; do not edit it by hand.',
  ],
};

const row = (cells) => `| ${cells.join(' | ')} |`;
const table = ([heading, ...rows]) => [heading, heading.map(() => '---'), ...rows].map(row).join('\n');
const code = (value) => `\`${value}\``;

/** A field's default as an encounter file writes it, or a dash if it has none. */
function defaultOf({ fallback, fields = {} }) {
  const parts = Object.entries(fields)
    .filter(([, part]) => part.fallback !== undefined)
    .map(([key, part]) => `${key}: ${part.fallback}`);
  if (parts.length > 0) return code(`{ ${parts.join(', ')} }`);
  return fallback === undefined ? '—' : code(fallback);
}

function valuesOf(speaker, field) {
  if (field.kind === 'number') return speaker.say(WORDS.range, field);
  if (field.kind === 'dice') return speaker.say(WORDS.dice);
  if (field.kind === 'record') return Object.keys(field.fields).map(code).join(', ');
  const names = (field.values ?? [true, false]).map(code);
  return [...names, ...(field.otherwise ? [speaker.say(WORDS.ownRows)] : [])].join(', ');
}

const houseRuleRows = (speaker, { ruleFields }) =>
  Object.entries(ruleFields).map(([key, field]) => [
    code(key),
    speaker.termOrId('keys', key),
    defaultOf(field),
    valuesOf(speaker, field),
    speaker.helpIfAny(key),
  ]);

const isAmong = (rows, cells) => rows.some((other) => row(other) === row(cells));

const houseRules = (speaker, rows) => [
  `## ${speaker.termOrId('keys', 'houseRules')}`,
  speaker.say(WORDS.houseRules),
  table([speaker.say(WORDS.houseHeading).split('|'), ...rows]),
];

/** Each catalogue that a sheet's fields offer, with the keys that lead to it. */
function cataloguesIn(fields, path = []) {
  return Object.entries(fields).flatMap(([key, field]) => {
    const { catalogue, fields: inner = {} } = field.of ?? field;
    if (key === 'inflicts' && path.join() === 'weapons') return [[['conditions'], catalogue]];
    if (key === 'inflicts' || key === 'cures') return [];
    return catalogue ? [[[...path, key], catalogue], ...cataloguesIn(inner, [...path, key])] : [];
  });
}

function catalogue(speaker, { sheetFields, templates }) {
  const lines = [...cataloguesIn(sheetFields), [['combatants'], templates]].map(([path, items]) => {
    const title = path.map((key) => speaker.termOrId('keys', key)).join(' / ');
    return `- **${title}:** ${Object.keys(items).map(code).join(', ')}`;
  });
  return [
    `## ${speaker.say(WORDS.catalogue)}`,
    speaker.say(WORDS.ours, { first: Object.keys(templates)[0] }),
    lines.join('\n'),
  ];
}

const fileOf = (speaker, id) => id + SUFFIXES[speaker.language];
const marked = (speaker, mark, phrase) => `**${speaker.termOrId('values', mark)}:** ${speaker.say(phrase)}`;

const stated = (speaker, { id, title, parts }, rows) => [
  `### ${id}. ${speaker.say(title)}`,
  ...parts.map(([mark, ...phrase]) => marked(speaker, mark, phrase)),
  ...(rows ? [table(rows)] : []),
];

function page(speaker, id, title, blocks) {
  const head = [`<!-- ${speaker.say(WORDS.generated)} -->`, `# ${title}`, speaker.say(WORDS.other, { id })];
  return [fileOf(speaker, id), `${[...head, ...blocks].join('\n\n')}\n`];
}

function commonPage(speaker, common, games) {
  const links = games.map((game) => `[${game.speaker.game.title}](${fileOf(speaker, game.ruleset.id)})`);
  return page(speaker, COMMON, speaker.say(WORDS.commonTitle), [
    speaker.say(WORDS.common, { games: links.join(', ') }),
    `## ${speaker.say(WORDS.rules)}`,
    ...common.rules.flatMap((rule) => stated(speaker, rule)),
    ...houseRules(speaker, common.houseRows),
  ]);
}

async function gamePage({ speaker, ruleset, houseRows }, common, tableOf) {
  const { title, source, loadRules, loadRuleNotes } = speaker.game;
  const shared = { page: fileOf(speaker, COMMON) };
  const notes = (await loadRuleNotes?.()) ?? {};
  const noted = common.rules.filter(({ id }) => notes[id]);
  const ownRows = houseRows.filter((cells) => !isAmong(common.houseRows, cells));
  return page(speaker, ruleset.id, speaker.say(WORDS.title, { title }), [
    speaker.say(WORDS.credit, { title, page: source.title, url: source.url }),
    ['source', 'inferred', 'default'].map((mark) => `- ${marked(speaker, mark, WORDS[mark])}`).join('\n'),
    `## ${speaker.say(WORDS.rules)}`,
    ...(await loadRules()).flatMap((rule) => stated(speaker, rule, tableOf(speaker, rule.id))),
    `## ${speaker.say(WORDS.notesTitle)}`,
    speaker.say(WORDS.notes, shared),
    noted.map(({ id, title }) => `- **${id}. ${speaker.say(title)}.** ${speaker.say(notes[id])}`).join('\n'),
    ...houseRules(speaker, ownRows),
    speaker.say(WORDS.sharedHouseRules, shared),
    ...catalogue(speaker, ruleset),
  ]);
}

async function pagesIn(language, { RULESETS, speakerFor, rulebook }) {
  const games = RULESETS.map((ruleset) => {
    const speaker = speakerFor(language, ruleset.id);
    return { speaker, ruleset, houseRows: houseRuleRows(speaker, ruleset) };
  });
  const speaker = speakerFor(language);
  const common = {
    rules: await rulebook.rulesOf(speaker),
    houseRows: games[0].houseRows.filter((cells) => games.every((game) => isAmong(game.houseRows, cells))),
  };
  const own = await Promise.all(games.map((game) => gamePage(game, common, rulebook.tableOf)));
  return [commonPage(speaker, common, games), ...own];
}

export const RULE_DOCS = new URL('../docs/rules/', import.meta.url);

/** Each page by its file name. It is handed the program's modules, so that a test can use the unbuilt ones. */
export async function rulePages(program) {
  return (await Promise.all(Object.keys(SUFFIXES).map((language) => pagesIn(language, program)))).flat();
}
