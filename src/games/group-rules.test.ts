import { describe, expect, test } from 'vitest';
import { runUnattended } from '../engine/core/run.js';
import { quoteOdds } from '../formats/commands/odds-query.js';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { openSave, saveText } from '../formats/saves/save.js';
import { survivorOf } from '../host/campaigns/survivors.js';
import { PlayerView } from '../host/views/player-view.js';
import { playersVersion } from '../testing/players-version.js';
import { refusalOf, Scene } from '../testing/scene.js';
import { tagsOf } from '../text/combat/tags.js';
import { tellAll } from '../text/narrate.js';
import { rulesetOf } from './index.js';
import { speakerFor } from './texts.js';

/** In either game `ana` acts first, and her shot from close by hits on a total of 10 or more. */
const GAMES = {
  'espacio-salvaje': {
    ana: { actions: 12, vac: 7, vdc: 5, strength: 13, hp: 20 },
    foe: { actions: 1, vac: 0, vdc: 5, strength: 5, hp: 20 },
    armour: (protection) => ({ armor: { protection } }),
    might: 'fuerza',
    least: 3,
  },
  '12plus': {
    ana: { reflexes: 2, constitution: 5, power: 13, hp: 20, script: { rolls: { initiative: [12] } } },
    foe: {
      reflexes: 1,
      constitution: 5,
      power: 5,
      hp: 20,
      defense: 12,
      script: { rolls: { initiative: [1] } },
    },
    armour: (protection) => ({ protection }),
    might: 'POT',
    least: 1,
  },
};

const GUN = { id: 'gun', damage: '2d6', range: 30 };
const GRENADE = { id: 'grenade', damage: '2d6', range: 30, blast: 3 };
const SHOT = { do: 'attack', target: 'bo' };
const story = ({ state, events }, language = 'en') =>
  tellAll(speakerFor(language, state), events)
    .map(({ text, math = '' }) => `${text} ${math}`)
    .join('\n');

describe.each(Object.keys(GAMES))('in %s', (ruleset) => {
  const { armour, might, least, ...sheets } = GAMES[ruleset];
  const foe = (id, more) => ({ id, team: 'foes', tactic: 'passive', ...sheets.foe, ...more });
  const file = (ana, others = [foe('bo')], houseRules = {}) => ({
    ruleset,
    houseRules,
    combatants: [
      { id: 'ana', team: 'crew', control: 'person', dice: 'real', ...sheets.ana, ...ana },
      ...others,
    ],
  });
  /** The others pass by themselves. */
  function play(scene, ...steps) {
    for (const step of steps) {
      scene.play(step);
      while (scene.fight.decision && scene.fight.decision.by !== 'ana') scene.play(scene.fight.suggestion());
    }
    return scene;
  }
  const fight = (...parts) => new Scene(file(...parts));
  const sheetOf = (...parts) => readEncounter(file(...parts)).encounter.entrants[0].sheet;

  test('G3, G4: damage, bare hands included, adds statistics by their Spanish names', () => {
    const scene = fight({ weapons: [{ ...GUN, damage: `2d6 + ${might}/5` }] }, undefined, {
      unarmedDamage: `1d3+${might}/4`,
    });
    play(scene, SHOT, 10, 7, { ...SHOT, weapon: 'unarmed' }, 12);
    expect(scene.each('damage', 'amount')[0]).toBe(9);
    expect(scene.who('ana').sheet.unarmed).toBe('1d3+3');
    expect(openSave(saveText(scene.fight)).state).toEqual(JSON.parse(JSON.stringify(scene.fight.state)));
  });

  test('G4: a formula gives only what the sheet leaves out, and may use another', () => {
    const formulas = { hp: `2*${might}+1`, stun: 'hp/2' };
    expect(sheetOf({ hp: undefined }, undefined, { formulas })).toMatchObject({ hp: 27, stun: 13 });
    expect(sheetOf({}, undefined, { formulas })).toMatchObject({ hp: 20, stun: 10 });
  });

  test.each([
    [{ hp: '1d6+3' }, 'fixed-formula-syntax'],
    [{ hp: '3+' }, 'fixed-formula-syntax'],
    [{ hp: 'suerte' }, 'unknown-statistic'],
    [{ hp: 'hp+1' }, 'missing-looped'],
    [{ hp: 'stun' }, 'missing-looped'],
    [{ hp: '5-9' }, 'missing-in-range'],
    [{ hp: ruleset === '12plus' ? 'flySpeed' : 'agility' }, 'missing-statistic'],
  ])('G4: the formulas %j are refused as %s', (formulas, code) => {
    expect(refusalOf(() => sheetOf({ hp: undefined }, undefined, { formulas }))).toBe(code);
  });

  test('G4: sheets follow an edit and a change of house rules, and undo takes both back', () => {
    const scene = fight({ hp: undefined, wounds: 2 }, undefined, { formulas: { hp: might } });
    scene.rule({ do: 'edit', targets: ['ana'], changes: { [might]: 15 } });
    expect(scene.who('ana')).toMatchObject({ hp: 13, maxHp: 15 });
    scene.rule({ do: 'house-rules', houseRules: { formulas: { hp: `${might}x2` } } });
    expect(scene.who('ana')).toMatchObject({ hp: 28, maxHp: 30 });
    expect(refusalOf(() => scene.rule({ do: 'house-rules', houseRules: { formulas: { hp: 'hp' } } }))).toBe(
      'missing-looped',
    );
    scene.fight.undo();
    scene.fight.undo();
    expect(scene.who('ana')).toMatchObject({ hp: 11, maxHp: 13 });
  });

  test('G5, G6: a critical hits anyway and multiplies before protection; a fumble misses anyway', () => {
    const rules = { crítico: { desde: 8, multiplicador: 3 }, pifia: { hasta: 4 } };
    const scene = fight({ weapons: [{ ...GUN, perforación: 2 }] }, [foe('bo', armour(5))], rules);
    play(scene, SHOT, 8, 4);
    scene.rule({ do: 'modify', target: 'ana', roll: 'attack', modifier: 50 });
    play(scene, SHOT, 4);
    expect(scene.all('attack')).toMatchObject([
      { hit: true, critical: 3 },
      { hit: false, fumble: true },
    ]);
    expect(scene.who('bo').hp).toBe(20 - (4 * 3 - 3));
    expect(story(scene.fight)).toContain('a critical, damage × 3 (house rule)');
    expect(story(scene.fight)).toContain('(2d6 [4]) × 3 − (5 protection − 2 piercing) = 9');
    scene.rule({ do: 'house-rules', houseRules: { critical: { from: null } } });
    expect(play(scene, SHOT, 8).last('attack').hit).toBe(false);
  });

  test('G5: a total that the dice cannot show, or that would be both, is refused', () => {
    expect(refusalOf(() => fight({}, undefined, { critical: { from: 19 } }))).toBe('not-on-the-dice');
    expect(refusalOf(() => fight({}, undefined, { critical: { from: 8 }, fumble: { upTo: 8 } }))).toBe(
      'fumble-meets-critical',
    );
  });

  test.each([
    ['a shot', { ...GUN, piercing: 1 }],
    ['a stunning blow', { id: 'club', damage: '3d4/2+2', stuns: true }],
  ])('the odds of %s are what counting every roll gives', (_, weapon) => {
    const encounter = file({ weapons: [weapon] }, [foe('bo', { ...armour(3), hp: 9, stun: 6 })], {
      critical: { from: 11 },
      fumble: { upTo: 5 },
    });
    const throws = (count, sides) =>
      count === 0
        ? [0]
        : throws(count - 1, sides).flatMap((sum) =>
            Array.from({ length: sides }, (_, face) => sum + face + 1),
          );
    const isOpposed = ruleset !== '12plus' && !weapon.range;
    const own = ruleset === '12plus' ? throws(1, 12) : throws(3, 6);
    const damage = weapon.range ? throws(2, 6) : throws(3, 4).map((sum) => Math.floor(sum / 2) + 2);
    // 7 + 3d6 must beat 5 + 3d6; in 12Plus, 13 + 1d12 always reaches 12.
    const beats = (total, other) => (weapon.range ? total >= 10 : !isOpposed || total + 7 > other + 5);
    const sums = { hit: 0, meanDamage: 0, fell: 0 };
    let cases = 0;
    for (const total of own)
      for (const other of isOpposed ? own : [0]) {
        cases += damage.length;
        if (total <= 5 || (total < 11 && !beats(total, other))) continue;
        for (const rolled of damage) {
          const amount = Math.max(0, rolled * (total >= 11 ? 2 : 1) - (weapon.range ? 2 : 3));
          sums.hit++;
          sums.meanDamage += amount;
          sums.fell += Number(amount >= (weapon.stuns ? 6 : 9));
        }
      }
    const odds = quoteOdds(readEncounter(encounter).encounter, { by: 'ana', target: 'bo' });
    for (const [key, sum] of Object.entries(sums)) expect(odds[key], key).toBeCloseTo(sum / cases, 12);
  });

  test('G7: each roll spends a shot, an empty weapon is refused, and a reload takes what the spare has', () => {
    const scene = fight({ weapons: [{ ...GUN, ammo: 3, spent: 1, spare: 2 }] });
    play(scene, SHOT, least, SHOT, least);
    expect(scene.refusal(SHOT)).toBe('weapon-empty');
    play(scene, 'recargar');
    expect(scene.who('ana').ammo).toEqual({ gun: { shots: 2, spare: 0 } });
    expect(scene.refusal('reload')).toBe('no-spare');
    scene.rule(
      { do: 'ammo', target: 'ana', shots: 1, spare: 4 },
      { do: 'edit', targets: ['ana'], changes: { speed: 3 } },
    );
    expect(tagsOf(speakerFor('en', scene.fight.state), scene.who('ana'))).toEqual(['gun 1/3\u00a0+4']);
  });

  test('G7: an attack that finds its weapon empty is spent with no roll', () => {
    const scene = fight({ weapons: [{ ...GUN, ammo: 1 }] }).play(SHOT);
    scene.rule({ do: 'ammo', target: 'ana', shots: 0 });
    expect(scene.last('wasted').reason.code).toBe('weapon-empty');
    expect(scene.all('attack')).toEqual([]);
  });

  test('G8: stun knocks out with the hit points whole, and healing it brings one back', () => {
    const scene = fight({ weapons: [{ ...GUN, stuns: true }] }, [
      foe('bo', { ...armour(2), stun: 9, stunLost: 3 }),
    ]);
    play(scene, SHOT, 10, 8);
    expect(scene.who('bo')).toMatchObject({ hp: 20, stun: 0, out: 'stunned' });
    expect(story(scene.fight, 'es')).toContain('bo queda sin sentido');
    scene.rule({ do: 'heal', targets: ['bo'], amount: 99, stuns: true });
    expect(scene.who('bo')).toMatchObject({ stun: 9, out: null });
  });

  test('a survivor starts its next fight with the shots and the stun that it had left', () => {
    const scene = play(
      fight({ weapons: [{ ...GUN, ammo: 1, spare: 5 }] }),
      SHOT,
      least,
      'reload',
      SHOT,
      least,
    );
    scene.rule({ do: 'damage', targets: ['ana'], amount: 7, stuns: true });
    const next = fight(survivorOf(scene.fight.ruleset, scene.who('ana')));
    expect(next.who('ana')).toMatchObject({ stun: 13, ammo: { gun: { shots: 0, spare: 4 } } });
  });

  const crowd = [
    foe('bo', { at: [6, 0], ...armour(2) }),
    foe('lurker', { at: [6, 3], hidden: true }),
    foe('dodger', { at: [7, 0] }),
    foe('far', { at: [9.1, 0] }),
    foe('pal', { at: [3, 0], team: 'crew' }),
  ];

  test('G9: one roll is judged for each within the radius, and one damage less each protection', () => {
    const scene = fight({ at: [0, 0], weapons: [GRENADE] }, crowd);
    scene.rule({ do: 'condition', targets: ['dodger'], name: 'prone', defense: 1 });
    play(scene, { do: 'attack', at: [6, 0] }, 10, 7);
    const left = ['ana', 'bo', 'lurker', 'dodger', 'far', 'pal'].map((id) => scene.who(id).hp);
    expect(left).toEqual([20, 15, 13, 20, 20, 13]);
    expect(scene.who('lurker').hidden).toBe(true);
    expect(JSON.stringify(playersVersion(scene.fight))).not.toContain('lurker');

    const { id } = scene.fight.rolls().findLast(({ purpose }) => purpose === 'attack');
    scene.fight.correct(id, 11);
    expect(scene.who('dodger').hp).toBe(13);
  });

  test('G9: nothing tells a player that a blast has hit only someone hidden', () => {
    const scene = fight({ at: [0, 0], weapons: [GRENADE] }, crowd);
    const look = () => new PlayerView().look(scene.fight, { own: ['ana'], teams: ['crew'], opened: [] });
    expect(look().options[0].caught.map(({ target, odds }) => [target, Boolean(odds)])).toEqual([
      ['bo', false],
      ['dodger', false],
      ['pal', true],
    ]);
    play(scene, { do: 'attack', at: [5, 5] }, 10);
    expect(scene.awaited).toBe('ana order');
    expect(scene.who('lurker').hp).toBeLessThan(20);
    expect(JSON.stringify(look())).not.toMatch(/lurker|victims/);
  });

  test('G9: nor that it has hit only someone round a corner, under fog', () => {
    const map = {
      size: [20, 20],
      walls: [
        [
          [4, 0],
          [4, 4.5],
        ],
      ],
      fog: true,
    };
    const scene = new Scene({
      ...file({ at: [1, 4], weapons: [GRENADE] }, [foe('bo', { at: [5, 3.5] })]),
      map,
    });
    play(scene, { do: 'attack', at: [5, 5.5] }, 12);
    expect(scene.awaited).toBe('ana order');
    expect(scene.who('bo').hp).toBeLessThan(20);
  });

  test('G9: with no map it catches the target and whoever the order lists', () => {
    const scene = fight({ weapons: [GUN, GRENADE] }, [foe('bo'), foe('cy'), foe('di')]);
    expect(scene.refusal({ do: 'attack', at: [1, 1] })).toBe('no-map');
    expect(scene.refusal({ ...SHOT, weapon: 'gun', also: ['di'] })).toBe('no-blast');
    play(scene, { ...SHOT, also: ['di'] }, 10, 5);
    expect(['bo', 'cy', 'di'].map((id) => scene.who(id).hp)).toEqual([15, 20, 15]);
  });

  test('players see an enemy reload, and neither its shots nor its stun', () => {
    const bo = foe('bo', {
      tactic: 'aggressive',
      stun: 777,
      stunLost: 1,
      weapons: [{ ...GUN, ammo: 555, spent: 555, spare: 999 }],
    });
    const scene = play(fight({}, [bo]), ...Array(ruleset === '12plus' ? 1 : 7).fill('pass'));
    const seen = playersVersion(scene.fight);
    expect(story(seen)).toContain('bo reloads');
    expect(JSON.stringify(seen)).not.toMatch(/777|776|555|444|999/);
  });

  const automatic = (ana, others, houseRules?) => {
    const { encounter } = readEncounter(file({ ...ana, dice: 'app' }, others, houseRules));
    return runUnattended(rulesetOf(ruleset), encounter, 1, 12).events.filter(({ by }) => by === 'ana');
  };

  test.each(['smart', 'aggressive'])(
    '%s fires, reloads, and goes on without the weapon once it is spent',
    (tactic) => {
      const ana = { tactic, at: [0, 0], weapons: [{ ...GUN, damage: '20d6', ammo: 2, spare: 1 }] };
      const events = automatic(ana, [foe('bo', { hp: 900, at: [7, 0] })]);
      const deeds = events.flatMap(({ type, weapon, cause }) =>
        type === 'attack' ? weapon : cause === 'reload' ? cause : [],
      );
      expect(deeds.slice(0, 5)).toEqual(['gun', 'gun', 'reload', 'gun', 'unarmed']);
      expect(events.filter(({ type }) => type === 'wasted')).toEqual([]);
    },
  );

  test('smart throws a grenade between two enemies, and not where it would hurt its friends', () => {
    const ana = { at: [0, 0], weapons: [{ ...GUN, damage: '2d6+1' }, GRENADE] };
    const first = (others) => automatic(ana, others).find(({ type }) => type === 'declared').order;
    const pair = [foe('bo', { at: [7, 2.5] }), foe('cy', { at: [7, -2.5] })];
    expect(first(pair)).toMatchObject({ weapon: 'grenade', at: [7, 0] });
    const friends = ['a', 'b', 'c'].map((id) => foe(id, { team: 'crew', at: [7, 0] }));
    expect(first([...pair, ...friends]).weapon).not.toBe('grenade');
  });
});

describe('in Espacio Salvaje', () => {
  const combatant = (id, more) => ({
    id,
    team: id,
    actions: 2,
    vac: 5,
    vdc: 5,
    hp: 20,
    dice: 'real',
    ...more,
  });

  test('a critical can be parried, and keeps its multiplier if the parry fails', () => {
    const combatants = [combatant('a', { actions: 12, weapons: ['knife'] }), combatant('b')];
    const scene = new Scene({
      ruleset: 'espacio-salvaje',
      houseRules: { critical: { from: 17 } },
      combatants,
    });
    scene.play({ do: 'attack', target: 'b' }, 17, 18, 'parry', 3, 18, 4);
    expect(scene.who('b').hp).toBe(12);
  });

  test('declaring a whole round, a tactic plans its reloads', () => {
    const a = combatant('a', { actions: 6, tactic: 'aggressive', weapons: [{ ...GUN, ammo: 2 }] });
    const combatants = [a, combatant('b', { hp: 900, tactic: 'passive' })];
    const { encounter } = readEncounter({
      ruleset: 'espacio-salvaje',
      houseRules: { declaration: 'round' },
      combatants,
    });
    const { events } = runUnattended(rulesetOf('espacio-salvaje'), encounter, 1, 1);
    expect(events.filter(({ type }) => type === 'ammo').map(({ shots }) => shots)).toEqual([
      1, 0, 2, 1, 0, 2,
    ]);
  });
});

describe('in 12Plus', () => {
  const start = (ana, bo, houseRules = {}) =>
    new Scene({
      ruleset: '12plus',
      houseRules,
      combatants: [
        { id: 'ana', team: 'a', dice: 'real', at: [0, 0], ...GAMES['12plus'].ana, ...ana },
        { id: 'bo', team: 'b', dice: 'real', at: [16, 0], ...GAMES['12plus'].foe, ...bo },
      ],
    });

  test('G3: rushes and runs go as far as the group says', () => {
    const charge = { do: 'charge', target: 'bo' };
    expect(start({}, {}).refusal(charge)).toBe('too-far');
    expect(story(start({}, {}, { rushes: { charge: 3 } }).play(charge).fight)).toMatch(
      /runs 14 m.*\(house rule\)/,
    );
    expect(start({}, {}, { runLength: 1.5 }).refusal({ do: 'run', to: [10, 0] })).toBe('move-too-long');
  });

  test("G3: a fall rolls the group's dice", () => {
    const scene = start({}, { mount: 'griffin', altitude: 9 }, { falls: { sides: 8, every: 3, most: 3 } });
    scene.rule({ do: 'damage', targets: ['bo'], aim: 'mount', amount: 99 });
    expect(scene.awaited).toBe('bo rolls fall 3d8');
  });

  test('G3: a gallop turns as sharply as the group says', () => {
    const galloping = (angle) =>
      start({ mount: 'warhorse' }, {}, { gallopTurns: 1, gallopLine: { angle } }).play(
        { do: 'gallop', to: [10, 0] },
        'pass',
      );
    expect(galloping(45).refusal({ do: 'move', to: [20, 20] })).toBe('gallop-turn');
    expect(galloping(135).refusal({ do: 'move', to: [0, 20] })).toBeUndefined();
  });

  test("G4, G5: a mount's attack adds its own Potencia, and a critical multiplies a trample", () => {
    const mount = { groundSpeed: 10, power: 3, attack: { damage: '1d6+POT' } };
    const scene = start({ mount }, { hp: 50 }, { critical: { from: 12 } });
    scene.play({ do: 'trample', target: 'bo' }, 'pass', 12, 2);
    expect(scene.last('damage').amount).toBe((2 + 3) * 2 * 2);
  });

  test('G8: a mount ignores stun', () => {
    const scene = start(
      { weapons: [{ ...GUN, stuns: true, skill: 20 }] },
      { mount: { groundSpeed: 8, hp: 9 } },
    );
    scene.play({ ...SHOT, aim: 'mount' }, 5, 12);
    expect(scene.who('bo')).toMatchObject({ mountHp: 9, hp: 20, stunLost: undefined });
  });
});
