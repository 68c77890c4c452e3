import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { who } from '../../engine/core/state.js';
import { atOnce } from '../../engine/core/steps.js';
import { Fight } from '../../engine/history/fight.js';
import { readRuling } from '../../formats/commands/commands.js';
import { readEncounter } from '../../formats/encounters/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { InputError, unlessRefused } from '../../schema/problem.js';
import { playersVersion } from '../../testing/players-version.js';
import { Improviser } from '../../testing/random/commands.js';
import { encounters, GAMES } from '../../testing/random/encounters.js';
import { tellAll } from '../../text/narrate.js';
import { followPlan } from '../plans/following.js';
import { makePlans } from '../plans/making.js';
import { recapFrom } from '../recap/recap.js';
import { footageOf, recordForPlayers } from '../replay/recording.js';
import { answerLate } from '../waiting/late-answers.js';
import { PlayerView, replayFor, sharedAudience } from './player-view.js';

const RUNS = { seed: 5, numRuns: 60 };
const AUDIENCE = { own: ['a'], teams: [], opened: [] };

const start = (file, seed = 1) => Fight.start(rulesetOf(file.ruleset), readEncounter(file).encounter, seed);
const seen = (fight, view = new PlayerView()) => JSON.parse(JSON.stringify(view.look(fight, AUDIENCE)));
const rule = (fight, ruling) => fight.rule(readRuling(fight.ruleset, fight.state, ruling));

/** Plays random orders, rulings and undos, calling back after each. */
function improvise(file, seed, after = () => {}) {
  const fight = start(
    { ...file, combatants: file.combatants.map((one) => ({ ...one, control: 'person' })) },
    seed,
  );
  const improviser = new Improviser(fight, seed);
  for (let step = 0; step < 40 && fight.decision; step++) {
    try {
      const kind = improviser.between(0, 9);
      if (kind === 0) fight.undo();
      else if (kind < 3) rule(fight, improviser.ruling());
      else fight.answer(fight.decision.id, improviser.legalOrder());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    after(fight);
  }
  return fight;
}

const UNSEEN_STATISTICS = new Set(
  'vac vdc vad protection encumbrance reflexes constitution power jump grabSkill defense skill Nadar nadar Saltar speed groundSpeed range'.split(
    ' ',
  ),
);

/** The same story told of other enemies: every outcome is kept, and every secret behind it changed. */
function withOtherSecrets({ ruleset, journal }) {
  const changed = (value) =>
    JSON.parse(JSON.stringify(value), (key, inner) =>
      UNSEEN_STATISTICS.has(key) && typeof inner === 'number' ? inner + 3 : inner,
    );
  const otherAbilities = ({ abilities = [] }) => [
    { id: 'unused', name: 'Never used', kind: 'melee', heals: '9', uses: 9 },
    ...abilities.map(({ id, name, kind }) => ({ id, name, kind, damage: '9', text: 'changed', uses: 77 })),
  ];
  const disguised = (holder, id) => ({
    ...holder,
    sheet: id === 'a' ? holder.sheet : { ...changed(holder.sheet), abilities: otherAbilities(holder.sheet) },
    profile: {
      ...(id === 'a'
        ? holder.profile
        : { ...changed(holder.profile), tactic: 'passive', counters: { mana: 3 } }),
      notes: 'changed',
    },
  });
  const rescored = (score, id) =>
    id === 'a' ? score : { roll: { dice: '3d6', total: 3 }, value: 99, modifier: 9 };
  const retold = (event) => {
    const { type, by, target, against } = event;
    if (type === 'joined') return { ...event, entrant: disguised(event.entrant, target) };
    if (by !== 'a' && event.order?.ability) return { ...event, order: { ...event.order, ability: 'unused' } };
    if (by !== 'a' && type === 'improvised' && event.ability) return { ...event, text: 'changed' };
    if (by !== 'a' && event.ofAbility) return { ...event, shots: 7 };
    if (type === 'healed' && (target !== 'a' || (by ?? 'a') !== 'a'))
      return { ...event, roll: { dice: '9d9', total: 40 } };
    if (type === 'edited') return disguised(event, target);
    if (type === 'rolled' && event.secret) return { ...event, label: 'changed' };
    if (type === 'checked' || type === 'check-asked')
      return {
        ...event,
        ...(event.secret && { total: 77 }),
        ...(event.secretDifficulty && { difficulty: 77, success: !event.success }),
        ...(by !== 'a' && { bonus: 77, roll: { dice: '9d9', total: 40 } }),
      };
    if (type === 'attack' || type === 'parry') {
      const [attacker, defender] = type === 'attack' ? [by, target] : [against, by];
      return {
        ...event,
        attack: rescored(event.attack, attacker),
        defense: rescored(event.defense, defender),
        margin: attacker === defender ? event.margin : 50,
      };
    }
    // Who set a condition is a secret, and so are its numbers on anyone else.
    if (type === 'condition-set')
      return { ...event, by: 'b', ...(target !== 'a' && { attack: 7, damage: '9d9', heals: '8d8' }) };
    if (type === 'damage' && event.condition && target === 'a') return { ...event, by: 'b' };
    const isOwn = target === 'a' && (by ?? 'a') === 'a';
    if (type === 'damage' && !isOwn)
      return { ...event, roll: { dice: '9d9', total: 40 }, protection: 31, bonus: 2 };
    if (type === 'initiative' && by !== 'a') return { ...event, value: 77, total: event.total + 100 };
    return type === 'jump' && by !== 'a' ? { ...event, score: rescored(event.score, by) } : event;
  };
  const entrants = journal.encounter.entrants.map((entrant) => disguised(entrant, entrant.id));
  return new Fight(ruleset, {
    ...journal,
    seed: journal.seed + 1,
    serial: journal.serial + 7,
    encounter: { ...journal.encounter, entrants },
    entries: journal.entries.map((entry) => ({ ...entry, events: entry.events.map(retold) })),
  });
}

describe.each(GAMES)('%s', (game) => {
  const forAll = (check) => fc.assert(fc.property(encounters(game), fc.nat(), check), RUNS);

  test("with the public outcomes held fixed, changing the secrets leaves a player's view the same", () => {
    forAll((file, seed) => {
      const fight = improvise(file, seed);
      expect(seen(withOtherSecrets(fight))).toEqual(seen(fight));
    });
  });

  test('nor does it change their replay or their recap', () => {
    const storyOf = (fight) => {
      const footage = { ...footageOf('id', fight), players: [who(fight.state, 'a').profile.team] };
      const replay = replayFor(footage, AUDIENCE);
      const { reel } = atOnce(recordForPlayers(footage, AUDIENCE, replay));
      return JSON.parse(JSON.stringify([reel, atOnce(recapFrom(footage, replay))]));
    };
    forAll((file, seed) => {
      const fight = improvise(file, seed);
      if (!fight.state.outcome) rule(fight, { do: 'end' });
      expect(storyOf(withOtherSecrets(fight))).toEqual(storyOf(fight));
    });
  });

  test('nor does it change whether a plan stops, or why', () => {
    const outcomes = new Set();
    forAll((file, seed) => {
      improvise(file, seed, (fight) => {
        const { decision } = fight;
        if (decision?.by !== 'a' || decision.kind !== 'order') return;
        const [one, other] = [new Fight(fight.ruleset, fight.journal), withOtherSecrets(fight)].map((twin) =>
          followPlan(twin) ? 'given' : twin.plans.awaited?.stopped,
        );
        expect(other).toEqual(one);
        outcomes.add(one?.code ?? one);
        // It is judged at the next decision, after whatever has happened by then.
        const orders = [new Improviser(fight, seed + fight.events.length).legalOrder()];
        fight.answer(decision.id, { do: 'pass' });
        if (fight.decision && !who(fight.state, 'a').out)
          unlessRefused(() => makePlans(fight, [{ combatant: 'a', orders }], ['a']));
      });
    });
    expect([...outcomes]).toEqual(expect.arrayContaining(['given', 'plan-hurt', 'plan-attacked']));
  });

  test('what is answered for a late player does not change with the secrets', async () => {
    const lateAnswer = async (fight) => {
      const { position } = fight.journal;
      await answerLate(fight, []);
      const { order, late } = fight.journal.entries[position].command;
      return { order, late };
    };
    const answers = new Set();
    const check = async (file, seed) => {
      const alone = file.combatants.map((one) => ({ ...one, team: one.id === 'a' ? 'own' : one.team }));
      const fight = start(
        { ...file, objectives: undefined, combatants: alone.map((one) => ({ ...one, control: 'person' })) },
        seed,
      );
      for (let step = 0; step < 12 && fight.decision; step++) {
        if (fight.decision.by !== 'a' || fight.decision.kind === 'roll')
          fight.answer(fight.decision.id, fight.suggestion());
        else {
          const other = await lateAnswer(withOtherSecrets(fight));
          expect(await lateAnswer(fight)).toEqual(other);
          answers.add(other.late);
        }
      }
    };
    await fc.assert(fc.asyncProperty(encounters(game), fc.nat(), check), RUNS);
    expect(answers).toContain('tactic');
  });

  test('a view kept up to date equals a fresh one, and can be narrated', () => {
    forAll((file, seed) => {
      const kept = new PlayerView();
      const fight = improvise(file, seed, (played) => expect(seen(played, kept)).toEqual(seen(played)));
      const { state, events } = seen(fight);
      expect(new Set(state.combatants.map(({ id }) => id)).size).toBe(state.combatants.length);
      expect(JSON.stringify(tellAll(speakerFor('es', state), events))).not.toMatch(/undefined|NaN/);
    });
  });

  test('whatever a seat calls someone, the game master does too, and no two copies ever share a name', () => {
    forAll((file, seed) => {
      const model = file.combatants.at(-1);
      const copies = [0, 1, 2].map((at) => ({
        ...model,
        id: `copy-${at + 1}`,
        name: `Copia ${at + 1}`,
        hidden: Boolean((seed >> at) & 1),
      }));
      const bearers = new Map();
      const kept = new PlayerView();
      improvise({ ...file, combatants: [...file.combatants, ...copies] }, seed, (fight) => {
        const { state } = kept.look(fight, sharedAudience(fight.players));
        for (const { id, profile, out } of state.combatants) {
          if (out === 'removed') continue;
          const { target } = kept.realOrder({ do: 'attack', target: id });
          expect(profile.name).toBe(who(fight.state, target).profile.name);
          if (!profile.name.startsWith('Copia')) continue;
          expect(bearers.get(profile.name) ?? target).toBe(target);
          if (copies.some((copy) => copy.id === target)) bearers.set(profile.name, target);
        }
      });
    });
  });

  test('a fight with someone hidden in it looks like the same fight without', () => {
    const from = Object.keys(rulesetOf(game).templates)[0];
    const one = (id, team, initiative, more) => ({
      id,
      team,
      from,
      control: 'person',
      ...(game === '12plus' ? { script: { rolls: { initiative: [initiative] } } } : { actions: 1 }),
      ...more,
    });
    const party = [one('a', 'party', 11), one('orc-1', 'orcs', 7)];
    const lurker = one('orc-2', 'orcs', 9, { hidden: true, ...(game !== '12plus' && { actions: 5 }) });
    const plain = start({ ruleset: game, combatants: [...party, one('orc-2', 'orcs', 3)] });
    const haunted = start({ ruleset: game, combatants: [...party, lurker, one('orc-3', 'orcs', 3)] });
    const pass = (fight) => fight.answer(fight.decision.id, { do: 'pass' });
    while (plain.state.round < 4) {
      for (; haunted.decision.by === 'orc-2'; pass(haunted)) {
        // Only a player who waits to be asked, or for the round to end, can tell that something holds play up.
        if (plain.decision.by !== 'a') expect(seen(haunted)).toEqual(seen(plain));
      }
      expect(seen(haunted)).toEqual(seen(plain));
      for (const fight of [plain, haunted]) pass(fight);
    }
  });
});

describe('numbering', () => {
  const orcs = (...hidden) => {
    const sheet = { actions: 1, vac: 1, vdc: 1, hp: 9 };
    const band = hidden.map((flag, at) => ({ ...sheet, name: `Orco ${at + 1}`, team: 'orcs', hidden: flag }));
    return start({ ruleset: 'espacio-salvaje', combatants: [{ ...sheet, id: 'a', team: 'party' }, ...band] });
  };
  const labels = (fight) =>
    seen(fight)
      .state.combatants.slice(1)
      .map(({ id, profile }) => `${id} ${profile.name}`);

  test('has no gap, and keeps the labels already given', () => {
    const fight = orcs(false, true, false);
    expect(labels(fight)).toEqual(['orco-1 Orco 1', 'orco-2 Orco 2']);
    rule(fight, { do: 'copy', target: 'orco-1' });
    rule(fight, { do: 'reveal', targets: ['orco-2'] });
    expect(labels(fight)).toEqual(['orco-1 Orco 1', 'orco-4 Orco 4', 'orco-2 Orco 2', 'orco-3 Orco 3']);
  });

  test('gives no number to the only one in sight', () => {
    expect(labels(orcs(true, false, true))).toEqual(['orco Orco']);
  });

  test('an id does not tell what someone was called while hidden', () => {
    const fight = orcs(true);
    rule(fight, { do: 'edit', targets: ['orco-1'], changes: { name: 'Aldeano' } });
    rule(fight, { do: 'reveal', targets: ['orco-1'] });
    expect(labels(fight)).toEqual(['aldeano Aldeano']);
  });

  test('leaves only a name for someone who hides again, and what it did unseen stays unknown', () => {
    const fight = orcs(false, false);
    rule(fight, { do: 'hide', targets: ['orco-2'] });
    const before = seen(fight);
    rule(fight, { do: 'damage', targets: ['orco-2'], amount: 5 });
    expect(seen(fight)).toEqual(before);
    rule(fight, { do: 'reveal', targets: ['orco-2'] });
    const { events, closed } = playersVersion(fight);
    expect(events.slice(-2).map(({ type }) => type)).toEqual(['concealed', 'revealed']);
    expect(closed['orco-2'].health).toBe('bloodied');
  });
});

test('a hidden newcomer brings no new order of initiative, even after someone has hidden', () => {
  const combatants = ['a', 'b', 'c'].map((id) => ({ id, from: 'orc', team: id }));
  const fight = start({ ruleset: '12plus', combatants });
  rule(fight, { do: 'hide', targets: ['c'] });
  const { events } = seen(fight);
  rule(fight, { do: 'copy', target: 'c' });
  expect(seen(fight).events).toEqual(events);
});
