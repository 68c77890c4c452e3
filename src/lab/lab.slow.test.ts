import { describe, expect, test } from 'vitest';
import { EXAMPLE_IDS, exampleText } from '../examples/index.js';
import { speakerFor } from '../games/texts.js';
import {
  advise,
  balance,
  loadEncounter,
  runFight,
  simulate,
  simulatedEncounter,
  startFight,
  sweep,
} from '../index.js';
import { estimate } from './estimate.js';
import { sweepCsv } from './text/sweep-csv.js';

const example = (id) => loadEncounter(exampleText(id, 'en'));
const salvaje = (...combatants) => loadEncounter({ ruleset: 'espacio-salvaje', combatants });
const hero = { id: 'hero', team: 'party', from: 'man-at-arms', actions: 4, hp: 30 };
const raider = { id: 'raider', team: 'band', from: 'raider' };
/** Always hits, never gets hit by an ordinary fighter, and fells with one blow. */
const champion = {
  id: 'champion',
  team: 'party',
  actions: 2,
  vac: 40,
  vdc: 40,
  hp: 1,
  weapons: [{ damage: 50 }],
};
const chances = ({ points }) => points.map(({ teams }) => teams[0].chance);

test("Wilson's interval has its textbook values", () => {
  expect(estimate(81, 263)).toMatchObject({
    low: expect.closeTo(0.2553, 4),
    high: expect.closeTo(0.3662, 4),
  });
  expect(estimate(0, 20)).toMatchObject({ low: 0, high: expect.closeTo(0.1611, 4) });
});

describe('simulate', () => {
  test.each(EXAMPLE_IDS)('each fight of %s replays exactly, unattended and at a table', async (id) => {
    const encounter = example(id);
    const result = await simulate(encounter, { fights: 4, seed: 9 });
    const replays = [1, 2, 3, 4].map((fight) => simulatedEncounter(encounter, { seed: 9, fight }));
    const reports = replays.map((replay) => runFight(replay));
    const blows = reports.flatMap(({ events }) => events).filter(({ type }) => type === 'damage');
    const taken = (who) => blows.reduce((sum, { target, amount }) => sum + (target === who ? amount : 0), 0);
    for (const { id: who, meanDamageTaken } of result.combatants)
      expect(meanDamageTaken * 4).toBe(taken(who));
    expect(result.meanRounds * 4).toBe(reports.reduce((sum, { rounds }) => sum + rounds, 0));
    for (const { fight, ...ending } of result.samples) expect(reports[fight - 1]).toMatchObject(ending);

    const table = startFight(replays[0]);
    table.advance(reports[0].rounds);
    const story = ({ events }) => events.filter(({ type }) => type === 'damage');
    expect(story(table.report())).toEqual(story(reports[0]));
  });

  test('those who never strike are undecided at the round limit', async () => {
    const result = await simulate(salvaje({ ...hero, tactic: 'passive' }, { ...raider, tactic: 'passive' }), {
      fights: 5,
    });
    expect(result).toMatchObject({ undecided: 5, wins: { party: 0, band: 0 }, meanRounds: 100 });
  });

  test('a cancelled run gives the figures of its first fights', async () => {
    const stop = new AbortController();
    const onProgress = ({ done }) => done > 50 && stop.abort();
    const cut = await simulate(salvaje(hero, raider), {
      fights: 1e9,
      seed: 4,
      signal: stop.signal,
      onProgress,
    });
    expect(cut).toEqual({
      ...(await simulate(salvaje(hero, raider), { fights: cut.fights, seed: 4 })),
      cancelled: true,
    });
  });

  test('a fight is played from where it stands, and is left as it was', async () => {
    const fight = startFight(salvaje(champion, raider), { seed: 1 });
    fight.rule({ do: 'edit', targets: ['champion'], changes: { tactic: 'passive', vdc: -40 } });
    const before = fight.save();
    expect((await simulate(fight, { fights: 50 })).wins).toEqual({ party: 0, band: 50 });
    expect(fight.save()).toBe(before);
  });

  test('bad settings are refused in words', async () => {
    await expect(simulate(salvaje(hero, raider), { fights: 0 })).rejects.toThrow(/fights: 0 is out of range/);
  });
});

describe('sweep', () => {
  const band = salvaje(hero, { ...raider, count: 5 });

  test('each point is the simulation of the encounter with that value', async () => {
    const { points, current } = await sweep(band, {
      vary: 'hero.actions',
      values: '2..6:2',
      fights: 200,
      seed: 5,
    });
    const alone = await simulate(salvaje({ ...hero, actions: 6 }, { ...raider, count: 5 }), {
      fights: 200,
      seed: 5,
    });
    expect(points.map(({ value }) => value)).toEqual([2, 4, 6]);
    expect(points[2].wins).toEqual(alone.wins);
    expect(current).toBe(4);
  });

  test.each([
    ['Hero.Armadura', 'ancient-soft,modern-siege'],
    ['hero.weapons.sword.damage', '1,3D6 + 9'],
    ['hero.weapons', 'knife,power-hammer'],
    ['band.count', '9,1'],
  ])('%s from %s raises the chance', async (vary, values) => {
    const [worse, better] = chances(await sweep(band, { vary, values, fights: 200, seed: 5 }));
    expect(better).toBeGreaterThan(worse + 0.1);
  });

  test("a team's count is how many it has in all", async () => {
    const mixed = salvaje(champion, { ...raider, count: 2 }, { ...raider, id: 'chief' });
    const { points, current } = await sweep(mixed, { vary: 'band.count', values: [2, 4, 5, 8], fights: 3 });
    // The champion fells two a round.
    expect(points.map(({ meanRounds }) => meanRounds)).toEqual([1, 2, 3, 4]);
    expect(current).toBe(3);
  });

  test('a house rule can be varied, and a flag needs no values', async () => {
    const limited = await sweep(band, {
      vary: 'houseRules.maxRounds',
      values: [1, 100],
      fights: 50,
      seed: 5,
    });
    expect(limited.points[0].meanRounds).toBe(1);
    expect(limited.points[1].undecided).toBe(0);
    expect(
      (await sweep(band, { vary: 'houseRules.tieHits', fights: 1 })).points.map(({ value }) => value),
    ).toEqual([false, true]);
  });

  test.each([
    [{ vary: 'heor.hp' }, /Did you mean "hero"/],
    [{ vary: 'hero.actoins' }, /Did you mean "hero.actions"/],
    [{ vary: 'tieHits' }, /Did you mean "houseRules.tieHits"/],
    [{ vary: 'hero.actions', values: '10..13' }, /13 is out of range/],
    [{ vary: 'hero.hp', values: '1..' }, /not a range/],
    [{ vary: 'hero.hp', values: '1..999999' }, /more than 1,000 values/],
    [{ vary: 'hero.wounds', values: '31' }, /hero.wounds = 31/],
  ])('%j is refused', (variation, message) => expect(sweep(band, variation)).rejects.toThrow(message));

  test('its CSV keeps names as text, and suits a Spanish spreadsheet', async () => {
    const result = await sweep(salvaje({ ...champion, team: '=1+1' }, raider), {
      vary: 'raider.vac',
      values: [-1],
      fights: 4,
    });
    // The lower end of Wilson's interval for 4 in 4 is 4 / (4 + 1.96²).
    expect(sweepCsv(speakerFor('es'), result).split('\r\n')[1]).toBe("-1;'=1+1;4;4;1;0,51011;1;0;0;1");
  });
});

describe('balance', () => {
  const mirror = salvaje(
    { ...raider, id: 'twin', team: 'party', hp: 40, actions: 3 },
    { ...raider, hp: 20, actions: 3 },
  );

  test('finds that an even fight takes equal hit points', async () => {
    const { value, points } = await balance(mirror, {
      vary: 'raider.hp',
      values: '1..200',
      fights: 1000,
      seed: 6,
    });
    expect(Math.abs(value - 40)).toBeLessThanOrEqual(2);
    expect(points.length).toBeLessThan(15);
  });

  test('says when no value in the range will do', async () => {
    const result = await balance(mirror, {
      vary: 'raider.hp',
      values: '1..10',
      chance: 0.3,
      fights: 100,
      seed: 6,
    });
    expect(result).toMatchObject({ value: null, between: undefined });
  });

  test('says when the chance leaps over the goal', async () => {
    // Two blows a round, for one round: it fells two raiders and never a third.
    const combatants = [champion, raider];
    const brief = loadEncounter({ ruleset: 'espacio-salvaje', houseRules: { maxRounds: 1 }, combatants });
    expect(await balance(brief, { vary: 'raider.count', fights: 20, seed: 6 })).toMatchObject({
      value: null,
      between: [2, 3],
    });
  });
});

describe('advise', () => {
  test('puts the winning option first, and leaves the fight as it was', async () => {
    const fight = startFight(
      salvaje(
        { ...champion, vdc: -40, actions: 3 },
        { ...champion, id: 'rival', team: 'band', vdc: -40, actions: 4, vac: -90 },
        { ...champion, id: 'killer', team: 'band', vdc: -40 },
      ),
      { seed: 1 },
    );
    fight.answer(fight.decision.id, { do: 'pass' });
    const before = fight.save();
    const { options, by } = await advise(fight, { fights: 50, seed: 1 });
    expect(by).toBe('champion');
    // Any blow fells the killer; if it strikes none now, the killer fells it in second 6.
    const chanceOf = (order) => options.find((option) => JSON.stringify(option.order).includes(order));
    expect(chanceOf('"killer","weapon":"weapon-1"')).toMatchObject({ chance: 1, tiedWithBest: true });
    expect(chanceOf('"killer","weapon":"unarmed"').tiedWithBest).toBe(true);
    expect(chanceOf('"pass"')).toMatchObject({ chance: 0, tiedWithBest: false });
    expect(fight.save()).toBe(before);
  });

  test("puts the tactic's option first where none can be told from it", async () => {
    // One action in a long fight, and five fights each: luck decides which comes out on top.
    const fight = startFight(salvaje({ ...hero, hp: 45 }, { ...raider, count: 3 }), { seed: 1 });
    for (const seed of [1, 2, 3, 4, 5]) {
      const { options } = await advise(fight, { fights: 5, seed });
      expect(options[0]).toMatchObject({ suggested: true, tiedWithBest: true });
    }
  });

  test('gives rankings before it ends, each from more fights', async () => {
    const stop = new AbortController();
    const sizes = [];
    const onRanking = ({ options }) =>
      sizes.push(options.reduce((sum, { fights }) => sum + fights, 0)) === 2 && stop.abort();
    await advise(startFight(salvaje(hero, raider), { seed: 1 }), {
      fights: 1e9,
      signal: stop.signal,
      onRanking,
    });
    expect(sizes[0]).toBeGreaterThan(0);
    expect(sizes[1]).toBeGreaterThan(sizes[0]);
  });

  test('is refused once the fight is over', async () => {
    const fight = startFight(salvaje(champion, raider), { seed: 1 });
    fight.advance();
    await expect(advise(fight)).rejects.toThrow('The fight is over.');
  });
});
