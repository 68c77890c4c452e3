// The pages of docs/rules/, made from the texts and data that the program itself uses, so the two cannot drift apart.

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
  rules: ['Reglas', 'Rules'],
  houseRules: [
    'Van en `houseRules`, en el archivo del encuentro.',
    'They go under `houseRules` in the encounter file.',
  ],
  houseHeading: ['Clave|Nombre|Por omisión|Valores|Qué cambia', 'Key|Name|Default|Values|What it changes'],
  range: ['de {min} a {max}', '{min} to {max}'],
  ownRows: ['filas propias: `{ 1: [12] }`', 'rows of your own: `{ 1: [12] }`'],
  catalogue: ['Catálogo', 'Catalogue'],
  ours: [
    'Todo el catálogo es de Asalto, no del juego. En una ficha basta el identificador: `weapons: [sword]`, o `from: {first}` para un combatiente entero.',
    "The whole catalogue is Asalto's, not the game's. An id is enough on a sheet: `weapons: [sword]`, or `from: {first}` for a whole combatant.",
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
  if (field.kind === 'record') return Object.keys(field.fields).map(code).join(', ');
  const names = (field.values ?? [true, false]).map(code);
  return [...names, ...(field.otherwise ? [speaker.say(WORDS.ownRows)] : [])].join(', ');
}

function houseRules(speaker, { ruleFields }) {
  const rows = Object.entries(ruleFields).map(([key, field]) => [
    code(key),
    speaker.termOrId('keys', key),
    defaultOf(field),
    valuesOf(speaker, field),
    speaker.helpIfAny(key),
  ]);
  return [
    `## ${speaker.termOrId('keys', 'houseRules')}`,
    speaker.say(WORDS.houseRules),
    table([speaker.say(WORDS.houseHeading).split('|'), ...rows]),
  ];
}

function cell(speaker, value) {
  if (value === undefined) return '';
  if (typeof value === 'number') return speaker.number(value);
  if (typeof value !== 'object') return speaker.termOrId('values', String(value));
  if (Array.isArray(value)) return value.map((item) => cell(speaker, item)).join(', ');
  return value.id ? speaker.item(value) : `+${value.skill} (${value.damage})`;
}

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
  const sections = [...cataloguesIn(sheetFields), [['combatants'], templates]].flatMap(([path, items]) => {
    const keys = [...new Set(Object.values(items).flatMap(Object.keys))].filter(
      (key) => key !== 'id' && key !== 'name',
    );
    const heading = ['Id', ...['name', ...keys].map((key) => speaker.termOrId('keys', key))];
    const rows = Object.entries(items).map(([id, item]) => [
      code(id),
      speaker.item({ id }),
      ...keys.map((key) => cell(speaker, item[key])),
    ]);
    return [`### ${path.map((key) => speaker.termOrId('keys', key)).join(' / ')}`, table([heading, ...rows])];
  });
  return [
    `## ${speaker.say(WORDS.catalogue)}`,
    speaker.say(WORDS.ours, { first: Object.keys(templates)[0] }),
    ...sections,
  ];
}

async function page(speaker, ruleset, { rulesOf, tableOf }) {
  const { title, source } = speaker.game;
  const params = { id: ruleset.id, title, page: source.title, url: source.url };
  const marked = (mark, phrase) => `**${speaker.termOrId('values', mark)}:** ${speaker.say(phrase)}`;
  const rules = (await rulesOf(speaker)).flatMap(({ id, title, parts }) => {
    const rows = tableOf(speaker, id);
    return [
      `### ${id}. ${speaker.say(title)}`,
      ...parts.map(([mark, ...phrase]) => marked(mark, phrase)),
      ...(rows ? [table(rows)] : []),
    ];
  });
  const blocks = [
    `<!-- ${speaker.say(WORDS.generated)} -->`,
    `# ${speaker.say(WORDS.title, params)}`,
    speaker.say(WORDS.other, params),
    speaker.say(WORDS.credit, params),
    ['source', 'inferred', 'default'].map((mark) => `- ${marked(mark, WORDS[mark])}`).join('\n'),
    `## ${speaker.say(WORDS.rules)}`,
    ...rules,
    ...houseRules(speaker, ruleset),
    ...catalogue(speaker, ruleset),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export const RULE_DOCS = new URL('../docs/rules/', import.meta.url);

/** Each page by its file name. It is handed the program's modules, so that a test can use the unbuilt ones. */
export function rulePages({ RULESETS, speakerFor, rulebook }) {
  const pages = RULESETS.flatMap((ruleset) =>
    Object.entries(SUFFIXES).map(async ([language, suffix]) => [
      ruleset.id + suffix,
      await page(speakerFor(language, ruleset.id), ruleset, rulebook),
    ]),
  );
  return Promise.all(pages);
}
