import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diceOf } from '../../dice/notation.js';
import { openSave, saveText } from '../../formats/saves/save.js';
import { GAMES } from '../../testing/random/encounters.js';
import { act, attempt, plays } from '../../testing/random/play.js';
import { atOnce } from '../core/steps.js';
import { boundsOf } from './fight-dice.js';
import { rollsToldBy } from './journal.js';
import { playAgain } from './replayer.js';

// To hunt wider: PROPERTY_RUNS=2000 PROPERTY_SEED=2 npx vitest run src/engine/history/corrections
const RUNS = {
  numRuns: Number(process.env.PROPERTY_RUNS ?? 30),
  seed: Number(process.env.PROPERTY_SEED ?? 1),
};
const BOMB = { id: 'bomb', damage: '2d6', range: 90, blast: 60 };

/** With `bombers`, blasts are common, and so are those that hit only the hidden. */
const armed = (play, bombers) => {
  const combatants = play.file.combatants.map((each) => ({ ...each, weapons: [BOMB], hp: 60 }));
  return bombers ? { ...play, file: { ...play.file, combatants } } : play;
};

/** Now and then someone, most often whoever is being asked, changes hands: at the table, or by a ruling. */
function changeHands(fight, number) {
  const { decision, state } = fight;
  const id = (number % 3 > 0 && decision?.by) || state.combatants[number % state.combatants.length].id;
  const changes = { dice: number % 2 ? 'app' : 'real', control: number % 5 ? 'person' : 'tactic' };
  if (number % 7 === 0) fight.handOver([id], changes);
  if (number % 7 === 1)
    attempt({ run: () => fight.rule({ do: 'edit', targets: [id], changes }), mayFail: true }, fight);
}

/** Checks each fight once it has been played, and a copy that was saved and opened. */
function holdsAfterPlay(game, check) {
  const property = fc.property(plays(game), fc.boolean(), (play, bombers) => {
    let [played, step] = [undefined, 0];
    act(armed(play, bombers), (fight, command) => {
      attempt(command, fight);
      changeHands(fight, Math.floor(play.steps[step++] / 8));
      played = fight;
    });
    check(played, play.seed);
    check(openSave(saveText(played)), play.seed + 1);
  });
  fc.assert(property, RUNS);
}

/** Leaves out who rolled, and the waiting for them. */
const story = (events) =>
  JSON.parse(JSON.stringify(events.filter(({ type }) => type !== 'dice-held')), (key, value) =>
    key === 'profile' ? { ...value, dice: 0, control: 0 } : value,
  );

/** The totals of those rolls that answer the same question, in order. */
function totalsByQuestion(rolls) {
  const totals = new Map();
  for (const { round, second, by, purpose, against, weapon, dice, total } of rolls) {
    const question = String([round, second, by, purpose, against, weapon, dice]);
    if (by !== null) totals.set(question, [...(totals.get(question) ?? []), total]);
  }
  return totals;
}

function expectEveryRollListed(fight) {
  const rolls = fight.rolls();
  for (const [place, event] of fight.events.entries()) {
    const shown = Object.values(event).map((part) => part?.roll ?? part);
    const totals = shown
      .filter((roll) => roll?.total !== undefined && /d/.test(roll.dice ?? ''))
      .map(({ total }) => total);
    const listed = rollsToldBy(rolls, fight.events, place);
    expect(listed.map(({ total }) => total).sort(), `${event.type} at ${place}`).toEqual(totals.sort());
    if (event.cause === 'attack') for (const { by } of listed) expect(by).toBe(event.by);
  }
}

describe.each(GAMES)('in %s, whoever rolled and whatever changed hands', (game) => {
  test('each line of the log lists its own rolls', () => holdsAfterPlay(game, expectEveryRollListed));

  test('playing again with the same totals changes nothing', () => {
    holdsAfterPlay(game, (fight, seed) => {
      const { history, ruleset, state, decision } = fight;
      const { id, ...awaited } = decision ?? {};
      const present = { round: state.round, second: ruleset.secondOf?.(state), awaited: decision && awaited };
      for (const keep of [0, seed % history.length]) {
        const again = atOnce(playAgain(ruleset, fight, history, keep, present));
        expect(story(again.log)).toEqual(story(fight.events));
        expect(again.leftOut).toEqual([]);
      }
    });
  });

  test('a corrected roll has its new total, and every other that is still asked for keeps its own', () => {
    holdsAfterPlay(game, (fight, seed) => {
      const before = fight.rolls();
      if (before.length === 0) return;
      const chosen = before[seed % before.length];
      const { min, max } = boundsOf(diceOf(chosen.dice));
      const total = chosen.total - min < max - chosen.total ? max : min;
      fight.correct(chosen.id, total);
      const { id, by, purpose } = chosen;
      expect(fight.rolls()).toContainEqual(expect.objectContaining({ id, by, purpose, total }));
      const wanted = totalsByQuestion(before.map((roll) => (roll === chosen ? { ...roll, total } : roll)));
      for (const [question, totals] of totalsByQuestion(fight.rolls())) {
        const kept = wanted.get(question)?.slice(0, totals.length) ?? [];
        expect(totals.slice(0, kept.length), question).toEqual(kept);
      }
      expectEveryRollListed(fight);
    });
  });
});
