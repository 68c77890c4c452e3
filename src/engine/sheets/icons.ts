import { choice, type Field } from '../../schema/fields.js';

/** The ready-made pictures for tokens, in the order that they are offered: people, machines, monsters, beasts, craft. */
// biome-ignore format: a paragraph is easier to scan than a column
export const ICONS = [
  'villager', 'swordsman', 'swordswoman', 'archer', 'hunter', 'guard', 'knight', 'man-at-arms', 'cavalry',
  'barbarian', 'raider', 'bandit', 'rogue', 'assassin', 'wizard', 'witch', 'monk', 'priestess', 'king',
  'queen', 'warlord', 'elf', 'dwarf', 'corsair', 'gunslinger', 'soldier', 'officer', 'spy', 'doctor', 'miner',
  'pilot', 'jetpack', 'astronaut', 'commando', 'trooper', 'exosuit', 'cyborg', 'android', 'robot', 'drone',
  'alien', 'insectoid', 'goblin', 'orc', 'ogre', 'troll', 'minotaur', 'centaur', 'harpy', 'werewolf',
  'vampire', 'zombie', 'skeleton', 'ghost', 'demon', 'golem', 'dragon', 'wyvern', 'griffin', 'pegasus',
  'horse', 'warhorse', 'wolf', 'hound', 'bear', 'boar', 'lion', 'rhino', 'camel', 'eagle', 'rat', 'snake',
  'spider', 'biplane', 'helicopter', 'airship', 'jet', 'starship',
] as const;

export type IconId = (typeof ICONS)[number];

export const ICON: Field<string> = choice(ICONS);
