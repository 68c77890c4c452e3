import { describe, expect, it } from 'vitest';
import { startState } from '../../../engine/core/replay.js';
import { readEncounter } from '../../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../../games/index.js';
import { partyOf, survivorOf } from '../../../host/campaigns/survivors.js';
import { hashOf, png } from '../../../testing/pictures.js';
import { withSurvivors } from './survivors.js';

const ruleset = rulesetOf('12plus');
const orc = { name: 'Orc', from: 'orc', team: 'Enemies' };
const knight = { name: 'Knight', from: 'knight', team: 'Heroes' };
const read = (combatants) => readEncounter({ ruleset: '12plus', combatants }).encounter;

describe('survivors', () => {
  function afterFight(mountWounds) {
    const [rider] = startState(
      ruleset,
      read([{ ...knight, id: 'sir', counters: { arrows: 3 }, mounted: true }]),
    ).combatants;
    rider.hp -= 7;
    rider.status.mountWounds = mountWounds;
    return survivorOf(ruleset, rider);
  }

  it('keep their id, wounds and counters, and the wounds of their mounts', () => {
    const [entrant] = read([afterFight(11)]).entrants;
    expect(entrant).toMatchObject({
      id: 'sir',
      wounds: 7,
      profile: { name: 'Knight', counters: { arrows: 3 } },
      sheet: { mount: { wounds: 11 }, startsMounted: true },
    });
  });

  it('keep their portrait and morale, but not how the last scene began', () => {
    const own = { portrait: hashOf(png(1, 1)), morale: 0.5 };
    const [one] = stateOf([{ ...knight, ...own, surprised: true }]).combatants;
    const survivor = survivorOf(ruleset, one);
    expect(survivor).toMatchObject(own);
    expect(survivor).not.toHaveProperty('surprised');
  });

  it('go on foot if the mount died', () => {
    expect(read([afterFight(1000)]).entrants[0].sheet.mount).toBeUndefined();
  });

  const stateOf = (combatants) => startState(ruleset, read(combatants));
  const carried = (prepared, survivors) => withSurvivors(ruleset, prepared, survivors, 'Heroes').entries;

  it('take up their prepared sheets, with their wounds', () => {
    const [rider] = stateOf([{ ...knight, wounds: 7, counters: { arrows: 3 } }]).combatants;
    rider.status.mountWounds = 11;
    const edits = { power: 12, notes: 'Cursed', at: [1, 2] };
    const prepared = [
      { ...knight, ...edits, counters: { luck: 1 } },
      { ...orc, at: [9, 9] },
    ];
    expect(carried(prepared, [rider])).toMatchObject([
      { ...edits, wounds: 7, counters: { luck: 1, arrows: 3 }, mount: { id: 'warhorse', wounds: 11 } },
      prepared[1],
    ]);
  });

  it('stay fallen, and on foot, on a prepared sheet with more hit points', () => {
    const [rider] = stateOf([{ ...knight, wounds: 24 }]).combatants;
    rider.status.mountWounds = 30;
    const [{ wounds, sheet }] = read(carried([{ ...knight, hp: 40 }], [rider])).entrants;
    expect([wounds, sheet.mount]).toEqual([40, undefined]);
  });

  it('keep their wounds and shots on a prepared sheet that is half typed, or has a smaller magazine', () => {
    const bow = { id: 'bow', ammo: 6 };
    const [archer] = stateOf([{ ...knight, wounds: 7, weapons: [{ ...bow, spent: 4 }] }]).combatants;
    const [draft] = carried([{ name: 'Knight', team: 'Heroes', weapons: { x: 1 } }], [archer]);
    expect(draft).toMatchObject({ wounds: 7, weapons: { x: 1 } });
    const [ready] = carried([{ ...knight, weapons: ['dagger', { ...bow, ammo: 2 }] }], [archer]);
    expect(ready.weapons).toMatchObject([{ id: 'dagger' }, { ammo: 2, spent: 2 }]);
  });

  it('are the prepared copies of their name', () => {
    const guards = { name: 'Guard', from: 'guard', team: 'Heroes', count: 2 };
    const { combatants } = stateOf([guards]);
    combatants[1].hp -= 5;
    const { entrants } = read(carried([guards], combatants));
    expect(entrants.map(({ id, wounds }) => [id, wounds])).toEqual([
      ['guard-1', 0],
      ['guard-2', 5],
    ]);
  });

  it('never stand in for an enemy with their id and name', () => {
    const { entrants } = read(carried([{ ...knight, team: 'Enemies' }], stateOf([knight]).combatants));
    expect(entrants.map(({ profile }) => [profile.name, profile.team])).toEqual([
      ['Knight', 'Heroes'],
      ['Knight', 'Enemies'],
    ]);
  });

  it('are the party even when it lost', () => {
    const state = stateOf([
      { ...orc, control: 'person' },
      { ...knight, control: 'person', wounds: 24 },
    ]);
    expect(partyOf(state, ['Heroes']).map(({ id }) => id)).toEqual(['knight']);
  });
});
