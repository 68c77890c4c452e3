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

/** Each icon's outline, as an SVG path in a square of 512. */
export function iconOutlines() {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const outlineOf = (name) => /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[name].body)[1];
  return Object.fromEntries(Object.entries(SOURCES).map(([id, name]) => [id, outlineOf(name)]));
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
