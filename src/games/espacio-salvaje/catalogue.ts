import { readyAbilities } from '../../engine/sheets/abilities.js';
import { READY_CONDITIONS } from '../../engine/sheets/conditions.js';
import type { IconId } from '../../engine/sheets/icons.js';
import { melee, ranged } from '../../engine/sheets/weapons.js';

/** E9: the eras and kinds are the game's; every number in this file is ours. */
export const ARMOURS = {
  'ancient-soft': { protection: 1, encumbrance: 0 },
  'ancient-metal': { protection: 2, encumbrance: 1 },
  industrial: { protection: 3, encumbrance: 0 },
  space: { protection: 5, encumbrance: 1 },
  'modern-reinforced': { protection: 7, encumbrance: 2 },
  'modern-combat': { protection: 6, encumbrance: 0 },
  'modern-assault': { protection: 7, encumbrance: 1 },
  'modern-siege': { protection: 9, encumbrance: 3 },
};

/** Four to an era, oldest first. */
export const WEAPONS = {
  knife: melee('knife', '1d6'),
  sword: melee('sword', '1d6+1'),
  axe: melee('axe', '1d6+2'),
  bow: ranged('bow', '1d6+1', 60),
  bayonet: melee('bayonet', '2d6'),
  pistol: ranged('pistol', '2d6', 40),
  shotgun: ranged('shotgun', '2d6+2', 16),
  rifle: ranged('rifle', '2d6+1', 200),
  'boarding-sabre': melee('boarding-sabre', '2d6+2'),
  'arc-cutter': melee('arc-cutter', '3d6'),
  'laser-pistol': ranged('laser-pistol', '2d6+2', 50),
  'laser-rifle': ranged('laser-rifle', '3d6', 250),
  'phase-blade': melee('phase-blade', '3d6+1'),
  'power-hammer': melee('power-hammer', '3d6+2'),
  'plasma-pistol': ranged('plasma-pistol', '3d6+1', 30),
  'plasma-rifle': ranged('plasma-rifle', '3d6+2', 150),
};

type Numbers = [actions: number, vac: number, vdc: number, vad: number, hp: number];

function ready(
  icon: IconId,
  numbers: Numbers,
  armor: keyof typeof ARMOURS | undefined,
  ...arms: (keyof typeof WEAPONS)[]
) {
  const [actions, vac, vdc, vad, hp] = numbers;
  return {
    icon,
    actions,
    vac,
    vdc,
    vad,
    hp,
    ...(armor && { armor }),
    weapons: arms.map((id) => WEAPONS[id]),
  };
}

export const TEMPLATES = {
  colonist: ready('villager', [2, 3, 3, 3, 10], undefined, 'knife'),
  hunter: ready('hunter', [2, 4, 4, 6, 10], 'ancient-soft', 'bow', 'knife'),
  'man-at-arms': ready('man-at-arms', [2, 6, 6, 3, 13], 'ancient-metal', 'sword'),
  raider: ready('raider', [2, 4, 4, 4, 9], 'ancient-metal', 'axe'),
  soldier: ready('soldier', [2, 5, 5, 6, 12], 'industrial', 'rifle', 'bayonet'),
  gunslinger: ready('gunslinger', [3, 4, 5, 7, 11], 'industrial', 'pistol', 'knife'),
  spacer: ready('astronaut', [2, 4, 5, 5, 11], 'space', 'laser-pistol', 'arc-cutter'),
  corsair: ready('corsair', [3, 6, 6, 5, 13], 'space', 'boarding-sabre', 'laser-pistol'),
  stevedore: ready('miner', [2, 5, 4, 3, 16], 'modern-reinforced', 'power-hammer'),
  'hulk-hunter': ready('commando', [4, 7, 7, 6, 14], 'modern-combat', 'phase-blade', 'plasma-pistol'),
  'planetary-guard': ready('trooper', [3, 5, 6, 7, 14], 'modern-assault', 'plasma-rifle', 'phase-blade'),
  'siege-trooper': ready('exosuit', [2, 7, 6, 7, 17], 'modern-siege', 'plasma-rifle', 'power-hammer'),
  'xeno-stalker': {
    ...ready('insectoid', [5, 6, 6, 0, 18], 'industrial'),
    speed: 9,
    size: 2,
    weapons: [melee('claws', '2d6+1')],
  },
};

export const ABILITIES = readyAbilities({
  'field-medkit': { heals: '1d6+2', uses: 3 },
  'nanite-patch': { inflicts: READY_CONDITIONS['slow-mending'], uses: 2 },
  antivenom: { cures: READY_CONDITIONS['viper-venom'], uses: 2 },
  'combat-stim': { inflicts: READY_CONDITIONS['battle-fury'], uses: 1 },
  'sleep-dart': { inflicts: READY_CONDITIONS['deep-stupor'], range: 15, uses: 1 },
  'fire-flask': { damage: '2d6', inflicts: READY_CONDITIONS['chemical-fire'], range: 15, blast: 2, uses: 1 },
});

export const EQUIPMENT = {
  weapons: { key: 'weapons', items: WEAPONS },
  armors: { key: 'armor', items: ARMOURS },
  abilities: { key: 'abilities', items: ABILITIES },
};
