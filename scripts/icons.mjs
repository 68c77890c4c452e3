import { createRequire } from 'node:module';

/** The name on game-icons.net of each of `ICONS` (src/engine/sheets/icons.ts). */
const SOURCES = {
  villager: 'farmer',
  swordsman: 'swordman',
  swordswoman: 'swordwoman',
  archer: 'archer',
  hunter: 'bowman',
  guard: 'barbute',
  knight: 'visored-helm',
  'man-at-arms': 'black-knight-helm',
  cavalry: 'cavalry',
  barbarian: 'barbarian',
  raider: 'viking-head',
  bandit: 'bandana',
  rogue: 'hood',
  assassin: 'ninja-head',
  wizard: 'wizard-face',
  witch: 'witch-face',
  monk: 'monk-face',
  priestess: 'nun-face',
  king: 'old-king',
  queen: 'cleopatra',
  warlord: 'overlord-helm',
  elf: 'woman-elf-face',
  dwarf: 'dwarf-face',
  corsair: 'pirate-captain',
  gunslinger: 'bandit',
  soldier: 'brodie-helmet',
  officer: 'police-officer-head',
  spy: 'spy',
  doctor: 'doctor-face',
  miner: 'mining-helmet',
  pilot: 'plane-pilot',
  jetpack: 'jetpack',
  astronaut: 'astronaut-helmet',
  commando: 'samus-helmet',
  trooper: 'robot-helmet',
  exosuit: 'space-suit',
  cyborg: 'cyborg-face',
  android: 'android-mask',
  robot: 'battle-mech',
  drone: 'spider-bot',
  alien: 'alien-stare',
  insectoid: 'alien-bug',
  goblin: 'goblin-head',
  orc: 'orc-head',
  ogre: 'ogre',
  troll: 'troll',
  minotaur: 'minotaur',
  centaur: 'centaur',
  harpy: 'harpy',
  werewolf: 'werewolf',
  vampire: 'vampire-dracula',
  zombie: 'shambling-zombie',
  skeleton: 'skeleton',
  ghost: 'ghost',
  demon: 'daemon-skull',
  golem: 'rock-golem',
  dragon: 'dragon-head',
  wyvern: 'wyvern',
  griffin: 'griffin-symbol',
  pegasus: 'pegasus',
  horse: 'chess-knight',
  warhorse: 'horse-head',
  wolf: 'wolf-head',
  hound: 'hound',
  bear: 'bear-head',
  boar: 'boar',
  lion: 'lion',
  rhino: 'rhinoceros-horn',
  camel: 'camel-head',
  eagle: 'eagle-head',
  rat: 'rat',
  snake: 'snake',
  spider: 'spider-alt',
  biplane: 'biplane',
  helicopter: 'helicopter',
  airship: 'zeppelin',
  jet: 'jet-fighter',
  starship: 'starfighter',
};

/** What each number of a path's command is: a coordinate, or one of an arc's radii, angle and flags. */
const AXES = {
  m: 'xy',
  l: 'xy',
  h: 'x',
  v: 'y',
  c: 'xyxyxy',
  s: 'xyxy',
  q: 'xyxy',
  t: 'xy',
  a: '-----xy',
  z: '',
};

/** With its points on whole numbers, a path is half as long and looks the same at a token's size. */
function rounded(path) {
  let pen = { x: 0, y: 0 };
  let start = pen;
  const written = path.replace(/([a-z])([^a-z]*)/gi, (_, letter, rest) => {
    const command = letter.toLowerCase();
    const axes = AXES[command];
    let next = { ...pen };
    const numbers = (rest.match(/-?\d*\.?\d+/g) ?? []).map((text, index) => {
      const axis = axes[index % axes.length];
      if (axis === '-') return Number(text);
      next[axis] = Number(text) + (letter === command ? pen[axis] : 0);
      // Places are rounded, and not steps, whose errors would add up.
      const step = Math.round(next[axis]) - Math.round(pen[axis]);
      if ((index + 1) % axes.length === 0) [pen, next] = [next, { ...next }];
      if (command === 'm' && index === 1) start = pen;
      return step;
    });
    if (command === 'z') pen = start;
    return command + numbers.join(' ');
  });
  return written.replaceAll(' -', '-');
}

/** Each icon's outline, as an SVG path in a square of 512. */
export function iconOutlines() {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const outlineOf = (name) => /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[name].body)[1];
  return Object.fromEntries(Object.entries(SOURCES).map(([id, name]) => [id, rounded(outlineOf(name))]));
}

const MODULE = 'virtual:icons';

/** For Vite: a module for each icon, and one that loads them by id. A fight then fetches only those that it shows. */
export function iconModules() {
  const outlines = iconOutlines();
  const loaders = Object.keys(outlines).map((id) => `['${id}', () => import('${MODULE}/${id}')]`);
  return {
    name: 'icons',
    resolveId: (source) => (source.startsWith(MODULE) ? `\0${source}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const [, icon] = id.split('/');
      return `export default ${icon ? JSON.stringify(outlines[icon]) : `new Map([${loaders}])`};`;
    },
  };
}
