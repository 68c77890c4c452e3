import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readEncounter } from '../formats/encounters/encounter-file.js';
import { openSave, saveText } from '../formats/saves/save.js';
import { rulesetOf } from '../games/index.js';
import { speakerFor } from '../games/texts.js';
import { PROBLEMS } from '../games/words.js';
import { encounters, GAMES } from '../testing/random/encounters.js';
import { act, attempt, eventTypesOf, plays, tourOfEvents } from '../testing/random/play.js';
import { tagsOf } from '../text/combat/tags.js';
import { tellAll } from '../text/narrate.js';
import { describeDecision, describeOrder, describeOutlook } from '../text/orders/describe.js';
import { stunLeft } from './combat/stun.js';
import { byTactic, Referee } from './core/referee.js';
import { replay } from './core/replay.js';
import { runUnattended } from './core/run.js';
import { who } from './core/state.js';
import { atOnce } from './core/steps.js';
import { Fight } from './history/fight.js';
import { playAgain } from './history/replayer.js';
import { TACTICS } from './sheets/encounter.js';

// To hunt wider: PROPERTY_RUNS=2000 PROPERTY_SEED=2 npx vitest run src/engine/properties
const RUNS = {
  numRuns: Number(process.env.PROPERTY_RUNS ?? 15),
  seed: Number(process.env.PROPERTY_SEED ?? 1),
};
const tours = Object.fromEntries(GAMES.map((game) => [game, tourOfEvents(game, RUNS.seed)]));

const json = JSON.stringify;
// With the written names: those that the players have heard outlast an undo on purpose.
const snapshot = ({ writtenState: state, events, decision }) =>
  json({ state, events, decision: { ...decision, id: 0 } });
const namesIn = ({ state }) => state.combatants.map(({ profile }) => profile.name);

function holdsInRandomFights(game, step) {
  const property = fc.property(plays(game), (play) => void act(play, step));
  fc.assert(property, {
    ...RUNS,
    numRuns: RUNS.numRuns + tours[game].length,
    examples: tours[game].map((play) => [play]),
  });
}

function expectSoundPlace({ id, sheet, status, x, y, altitude, floor }, state) {
  expect([x, y, altitude].every(Number.isFinite) && altitude >= 0, `${id}'s place`).toBe(true);
  if (!state.mapped) expect(Math.hypot(x, y)).toBe(0);
  if (status.heldBy) {
    const holder = who(state, status.heldBy);
    expect(holder).toMatchObject({ out: null, x, y, altitude, status: { holding: id, mounted: true } });
  } else if (altitude > floor) {
    expect((sheet.aircraft ?? (status.mounted ? sheet.mount : sheet)).flySpeed, `${id} flies`).toBeDefined();
  }
}

function expectSound(fight) {
  const { state, decision, ruleset } = fight;
  for (const combatant of state.combatants) {
    for (const aim of [undefined, ...ruleset.aims]) {
      const { hp, maxHp } = ruleset.bodyOf(combatant, aim) ?? { hp: 0, maxHp: 0 };
      expect(Number.isInteger(hp) && hp >= 0 && hp <= maxHp, `${hp} of ${maxHp}`).toBe(true);
    }
    for (const { shots, spare = 0 } of combatant.magazines ?? [])
      expect(Math.min(shots, spare)).toBeGreaterThanOrEqual(0);
    if (combatant.hp === 0 || stunLeft(combatant) === 0) expect(combatant.out).not.toBeNull();
    expectSoundPlace(combatant, state);
  }
  for (const { untilTurnOf } of state.conditions)
    if (untilTurnOf) expect(who(state, untilTurnOf).out).toBeNull();
  expect(new Set(state.combatants.map(({ id }) => id)).size).toBe(state.combatants.length);
  expect(decision === null).toBe(state.outcome !== null);
  if (!decision || decision.kind === 'roll' || decision.kind === 'ruling') return;
  expect(who(state, decision.by).out).toBeNull();
  const options = fight.options();
  expect(options.some(({ refusal }) => !refusal)).toBe(true);
  expect(options.filter(({ order, refusal }) => fight.check(order)?.code !== refusal?.code)).toEqual([]);
}

/** Nobody who is out is ever rolled against, or declares anything. */
function expectOnlyTheStandingFight(events) {
  const out = new Set();
  const wrong = events.filter(({ type, by, target }) => {
    if (type === 'out') out.add(target);
    if (type === 'returned') out.delete(target);
    return (type === 'attack' || type === 'declared') && (out.has(by) || out.has(target));
  });
  expect(wrong).toEqual([]);
}

function wordsOf(speaker, fight, events, problems) {
  const { decision, state } = fight;
  const options = fight.options();
  const faults = [
    ...problems,
    ...options.map((each) => each.refusal ?? each.warning),
    ...events.map(({ reason }) => reason),
  ];
  expect(faults.filter((fault) => fault?.code && !PROBLEMS[fault.code])).toEqual([]);
  return [
    ...tellAll(speaker, events).flatMap(({ text, math }) => (math ? [text, math] : [text])),
    ...problems.map((problem) => speaker.problem(problem)),
    ...state.combatants.flatMap((combatant) => tagsOf(speaker, combatant)),
    ...(decision ? [describeDecision(speaker, decision)] : []),
    ...options.map(
      (option) => `${describeOrder(speaker, decision.by, option.order)}: ${describeOutlook(speaker, option)}`,
    ),
  ];
}

describe.each(GAMES)('random orders and rulings in %s', (game) => {
  test('reach every type of event', () => {
    const reached = new Set();
    holdsInRandomFights(game, (fight, command) => {
      attempt(command, fight);
      for (const { type } of fight.events) reached.add(type);
    });
    expect([...reached].sort()).toEqual(eventTypesOf(game).sort());
  });

  test('always leave a valid decision or an end, which the events rebuild', () => {
    holdsInRandomFights(game, (fight, command) => {
      attempt(command, fight);
      expectSound(fight);
      expectOnlyTheStandingFight(fight.events);
      expect(json(replay(fight.ruleset, fight.encounter, fight.events))).toBe(json(fight.writtenState));
    });
  });

  test('do the same to a twin that is saved and reloaded at every step', () => {
    holdsInRandomFights(game, (fight, command) => {
      const twin = openSave(saveText(fight));
      expect(attempt(command, twin)).toEqual(attempt(command, fight));
      expect(JSON.parse(snapshot(twin))).toEqual(JSON.parse(snapshot(fight)));
      expect(twin.decision?.id).toBe(fight.decision?.id);
      expect(namesIn(twin)).toEqual(namesIn(fight));
    });
  });

  test('are undone and redone exactly, and change nothing when refused', () => {
    holdsInRandomFights(game, (fight, command) => {
      const [before, save] = [snapshot(fight), saveText(fight)];
      if (attempt(command, fight)) return expect([snapshot(fight), saveText(fight)]).toEqual([before, save]);
      const after = snapshot(fight);
      fight.undo();
      expect(snapshot(fight)).toBe(before);
      fight.redo();
      expect(snapshot(fight)).toBe(after);
      fight.undo();
      attempt(command, fight);
      expect(snapshot(fight), 'undoing gives no second roll').toBe(after);
    });
  });

  test('come out the same when played again from any point with the same dice', () => {
    holdsInRandomFights(game, (fight, command) => {
      attempt(command, fight);
      const { history, ruleset, state, decision } = fight;
      const { id, ...awaited } = decision ?? {};
      const present = { round: state.round, second: ruleset.secondOf?.(state), awaited: decision && awaited };
      const again = atOnce(playAgain(ruleset, fight, history, fight.events.length % history.length, present));
      expect(json(again.log)).toBe(json(fight.events));
      expect(again.leftOut).toEqual([]);
    });
  });

  test('are not changed by correcting a roll to its own total', () => {
    holdsInRandomFights(game, (fight, command) => {
      attempt(command, fight);
      const rolls = fight.rolls();
      if (rolls.length === 0) return;
      const save = saveText(fight);
      const { id, total } = rolls[fight.events.length % rolls.length];
      expect(fight.correct(id, total).changed).toEqual([]);
      expect(saveText(fight)).toBe(save);
    });
  });

  test('are worded in both languages', () => {
    holdsInRandomFights(game, (fight, command) => {
      const start = fight.canUndo ? fight.events.length : 0;
      const problems = attempt(command, fight) ?? [];
      for (const language of ['es', 'en']) {
        const words = wordsOf(speakerFor(language, fight.state), fight, fight.events.slice(start), problems);
        expect(
          words.filter((text) => /^$|undefined|null|NaN|\[object|[{}]|«»|""| {2}| [.,]/.test(text)),
        ).toEqual([]);
      }
    });
  });

  test('leave every tactic with a legal answer', () => {
    holdsInRandomFights(game, (fight, command) => {
      attempt(command, fight);
      const { decision, ruleset } = fight;
      if (!decision || decision.kind === 'roll' || decision.kind === 'ruling') return;
      for (const tactic of TACTICS) {
        const state = structuredClone(fight.state);
        who(state, decision.by).profile.tactic = tactic;
        const order = byTactic(new Referee(ruleset, state, undefined), decision);
        expect(fight.check(order), `${tactic}: ${json(order)}`).toBeNull();
        const { morale } = who(state, decision.by).profile;
        expect(morale ? ['other'] : ['other', 'withdraw']).not.toContain(order.do);
      }
    });
  });

  test('aside, tactics alone fight the same fight at a table and unattended', () => {
    const property = fc.property(encounters(game), fc.nat(), (file, seed) => {
      const { encounter } = readEncounter(file);
      const report = runUnattended(rulesetOf(game), encounter, seed);
      const fight = Fight.start(rulesetOf(game), encounter, seed);
      while (fight.decision && fight.state.round <= report.rounds)
        fight.answer(fight.decision.id, fight.suggestion());
      const played = (events) =>
        events.filter(({ type, round }) => !/dice-held|fight-ended/.test(type) && round <= report.rounds);
      expect(json(played(fight.events))).toBe(json(played(report.events)));
      expect(report.result).toBe(
        fight.state.round > report.rounds ? 'undecided' : fight.state.outcome.result,
      );
    });
    fc.assert(property, RUNS);
  });
});
