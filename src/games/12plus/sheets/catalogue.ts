import { readyAbilities } from '../../../engine/sheets/abilities.js';
import { READY_CONDITIONS } from '../../../engine/sheets/conditions.js';
import type { IconId } from '../../../engine/sheets/icons.js';
import { melee, ranged } from '../../../engine/sheets/weapons.js';

// The game's page lists no equipment: everything here is ours.

export const WEAPONS = {
  dagger: melee('dagger', '1d6'),
  spear: melee('spear', '1d8'),
  mace: melee('mace', '1d8+1'),
  sword: melee('sword', '1d10'),
  lance: melee('lance', '1d12'),
  greataxe: melee('greataxe', '2d6+1'),
  javelin: ranged('javelin', '1d8', 20),
  bow: ranged('bow', '1d8+1', 60),
  crossbow: ranged('crossbow', '1d10+1', 50),
  pistol: ranged('pistol', '1d10', 30),
  rifle: ranged('rifle', '1d12+1', 150),
};

export const AIRCRAFT_WEAPONS = {
  'machine-gun': ranged('machine-gun', '2d8', 120),
  autocannon: ranged('autocannon', '3d8', 90),
  ballista: ranged('ballista', '2d10', 150),
};

function beast(
  id: string,
  icon: IconId,
  groundSpeed: number,
  power: number,
  hp: number,
  defense: number,
  skill: number,
  damage: string,
) {
  return { id, icon, groundSpeed, power, hp, defense, protection: 0, attack: { skill, damage } };
}

export const MOUNTS = {
  horse: { ...beast('horse', 'horse', 12, 10, 24, 11, 3, '1d6'), size: 2.5 },
  warhorse: { ...beast('warhorse', 'warhorse', 10, 12, 30, 12, 5, '1d8'), protection: 1, size: 3 },
  'dire-wolf': { ...beast('dire-wolf', 'wolf', 11, 9, 22, 13, 7, '1d8+1'), size: 2.5 },
  'war-rhino': { ...beast('war-rhino', 'rhino', 8, 16, 45, 10, 6, '2d6+1'), protection: 4, size: 4 },
  'giant-eagle': { ...beast('giant-eagle', 'eagle', 3, 10, 22, 14, 7, '1d8'), flySpeed: 24, size: 4 },
  griffin: { ...beast('griffin', 'griffin', 8, 12, 32, 13, 7, '1d10'), flySpeed: 18, protection: 1, size: 4 },
  wyvern: { ...beast('wyvern', 'wyvern', 6, 15, 42, 12, 7, '2d6'), flySpeed: 15, protection: 3, size: 6 },
};

export const AIRCRAFT = {
  biplane: {
    id: 'biplane',
    icon: 'biplane',
    size: 8,
    flySpeed: 60,
    hp: 30,
    defense: 14,
    protection: 1,
    weapons: [AIRCRAFT_WEAPONS['machine-gun']],
  },
  gunship: {
    id: 'gunship',
    icon: 'helicopter',
    size: 14,
    flySpeed: 45,
    hp: 45,
    defense: 12,
    protection: 4,
    weapons: [AIRCRAFT_WEAPONS.autocannon],
  },
  airship: {
    id: 'airship',
    icon: 'airship',
    size: 40,
    flySpeed: 15,
    hp: 80,
    defense: 8,
    protection: 2,
    weapons: [AIRCRAFT_WEAPONS.ballista],
  },
};

function ready(
  icon: IconId,
  [reflexes, constitution, power]: number[],
  protection: number,
  ...arms: (keyof typeof WEAPONS)[]
) {
  return { icon, reflexes, constitution, power, protection, weapons: arms.map((id) => WEAPONS[id]) };
}

export const TEMPLATES = {
  villager: ready('villager', [5, 6, 6], 0, 'dagger'),
  bandit: ready('bandit', [7, 6, 7], 1, 'mace', 'javelin'),
  guard: ready('guard', [6, 8, 8], 2, 'spear'),
  archer: ready('archer', [9, 6, 6], 0, 'bow', 'dagger'),
  orc: ready('orc', [6, 9, 9], 1, 'greataxe'),
  ogre: { ...ready('ogre', [4, 14, 13], 2, 'greataxe'), speed: 7, size: 2 },
  knight: { ...ready('knight', [7, 8, 8], 3, 'lance', 'sword'), jump: 3, mount: MOUNTS.warhorse },
  'horse-archer': { ...ready('hunter', [9, 6, 6], 1, 'bow', 'sword'), jump: 6, mount: MOUNTS.horse },
  'wolf-rider': { ...ready('goblin', [8, 5, 6], 1, 'spear'), jump: 7, mount: MOUNTS['dire-wolf'] },
  harpy: { ...ready('harpy', [9, 5, 7], 0, 'javelin', 'dagger'), speed: 4, flySpeed: 14 },
  'rocket-trooper': { ...ready('jetpack', [8, 7, 7], 2, 'rifle', 'dagger'), flySpeed: 20 },
  'griffin-rider': {
    ...ready('man-at-arms', [8, 7, 8], 2, 'lance', 'crossbow'),
    jump: 5,
    mount: MOUNTS.griffin,
  },
  'wyvern-rider': { ...ready('warlord', [7, 8, 8], 2, 'spear'), jump: 4, mount: MOUNTS.wyvern },
  'fighter-pilot': { ...ready('pilot', [9, 6, 6], 0, 'pistol'), aircraft: AIRCRAFT.biplane },
  'gunship-pilot': { ...ready('officer', [8, 7, 6], 0, 'pistol'), aircraft: AIRCRAFT.gunship },
};

export const ABILITIES = readyAbilities({
  'healing-draught': { heals: '2d6', uses: 2 },
  antivenom: { cures: READY_CONDITIONS['viper-venom'], uses: 2 },
  'healing-hands': { heals: '1d8', uses: 2, refills: true },
  'rallying-cry': { inflicts: READY_CONDITIONS['battle-fury'], range: 10, uses: 1, refills: true },
  'sleep-charm': { inflicts: READY_CONDITIONS['deep-stupor'], range: 15, uses: 1, refills: true },
  'flame-burst': { damage: '2d8', range: 20, blast: 3, uses: 1, refills: true },
});

export const EQUIPMENT = {
  weapons: { key: 'weapons', items: { ...WEAPONS, ...AIRCRAFT_WEAPONS } },
  mounts: { key: 'mount', items: MOUNTS },
  aircraft: { key: 'aircraft', items: AIRCRAFT },
  abilities: { key: 'abilities', items: ABILITIES },
};
