import { MAX_COMBATANTS, metres, POINT, required, text, whole } from '../../schema/fields.js';
import { inPart, refuse, refuseFaults } from '../../schema/problem.js';
import { type Point, placeOf } from '../../space/distance.js';
import { placeFault, restingPlace } from '../battlefield/ground.js';
import { takeOut, updateStanding } from '../combat/strike.js';
import type { Referee } from '../core/referee.js';
import type { Ruleset } from '../core/ruleset.js';
import { type Combatant, present, type State, teamsOf, who } from '../core/state.js';
import { arrive, springSurprise } from '../scenes/entrances.js';
import { COUNTER, type Entrant } from '../sheets/encounter.js';
import {
  changesField,
  combatantField,
  entrantOf,
  numbered,
  type WrittenCombatant,
} from '../sheets/entrants.js';
import { firstSpellings } from '../sheets/spellings.js';
import { edit, setCounter, sheetInPlay } from './edits.js';
import { type RulingOffer, ruling } from './kind.js';
import { ONE, type OnOne, SEVERAL, standingSubject, subject, subjects } from './subjects.js';

const withoutNumber = (label: string) => label.replace(/[ -]\d{1,9}$/, '');

/** One more than any number that this id or name has carried, the removed included, so labels never repeat. */
function nextNumber(state: State, { id, profile }: Entrant): number {
  const numberIn = (label: string, stem: string) => {
    if (label === stem) return 1;
    return withoutNumber(label) === stem ? Number(label.slice(stem.length + 1)) : 0;
  };
  const used = state.combatants.flatMap((other) => [
    numberIn(other.id, id),
    numberIn(other.profile.name, profile.name),
  ]);
  return Math.max(0, ...used) + 1;
}

/** "piratas" is the team "Piratas" that is already there; as another team it would fight them. */
function withKnownTeam(state: State, written: WrittenCombatant): WrittenCombatant {
  const { team } = written;
  return typeof team === 'string' ? { ...written, team: firstSpellings(teamsOf(state))(team) } : written;
}

function bringIn(referee: Referee, model: Entrant, count: number): void {
  const { state } = referee;
  if (present(state).length + count > MAX_COMBATANTS) refuse('too-many-combatants', { max: MAX_COMBATANTS });
  if (state.mapped !== (model.at !== undefined)) refuse(state.mapped ? 'at-missing' : 'no-map', {}, ['at']);
  refuseFaults(
    model.at && placeFault(state.map, { x: model.at[0], y: model.at[1], altitude: model.altitude }),
    ['at'],
  );
  const first = nextNumber(state, model);
  const taken = state.combatants.some(
    ({ id, profile }) => id === model.id || profile.name === model.profile.name,
  );
  for (let number = first; number < first + count; number++) {
    const entrant = count === 1 && first === 1 && !taken ? model : numbered(model, number);
    referee.emit({ type: 'joined', target: entrant.id, entrant });
    springSurprise(referee, who(state, entrant.id));
  }
}

function move(referee: Referee, { target, to, altitude }: OnOne & { to?: Point; altitude?: number }): void {
  const mover = subject(referee.state, target);
  if (to && !referee.state.mapped) refuse('no-map', {}, ['to']);
  if (!to && altitude === undefined) refuse('destination-missing', {}, ['to']);
  const { map } = referee.state;
  const [x, y] = to ?? [mover.x, mover.y];
  const place = restingPlace(map, altitude === undefined ? mover : { altitude, floor: 0 }, { x, y });
  refuseFaults(placeFault(map, place), ['to']);
  const floor = place.floor || undefined;
  referee.emit({ type: 'moved', by: target, from: placeOf(mover), to: placeOf(place), floor, how: 'ruling' });
}

const forEach = (
  apply: (referee: Referee, combatant: Combatant) => void,
  appliesTo?: RulingOffer['appliesTo'],
) =>
  ruling(
    SEVERAL,
    (referee, given) => {
      for (const combatant of subjects(referee.state, given)) apply(referee, combatant);
    },
    { appliesTo },
  );

function copy(referee: Referee, { target, count = 1 }: OnOne & { count?: number }): void {
  const { ruleset, state } = referee;
  const original = subject(state, target);
  const { id, profile, x, y, altitude, hidden } = original;
  const written = { ...(ruleset.writtenCopyOf?.(original) ?? profile.written), stunLost: undefined };
  const { sheet } = sheetInPlay(referee, written);
  const at = state.mapped ? ([x, y] as const) : undefined;
  const stem = { ...profile, surprised: undefined, name: withoutNumber(profile.name), written };
  bringIn(referee, { id: withoutNumber(id), profile: stem, sheet, at, altitude, wounds: 0, hidden }, count);
}

/** Rulings on who is in the fight, where, and with what sheet. */
export const rosterRulings = (ruleset: Ruleset) => ({
  edit: ruling({ ...SEVERAL, changes: required(changesField(ruleset)) }, (referee, given) => {
    if (Object.keys(given.changes).length === 0) refuse('no-changes', {}, ['changes']);
    const changes = withKnownTeam(referee.state, given.changes);
    for (const combatant of subjects(referee.state, given)) edit(referee, combatant, changes);
  }),
  counter: ruling({ ...ONE, name: required(text(60)), value: COUNTER }, setCounter),
  move: ruling({ ...ONE, to: POINT, ...(ruleset.hasAltitude && { altitude: metres() }) }, move, {
    applies: ({ mapped }) => mapped || ruleset.hasAltitude,
  }),
  add: ruling({ combatant: required(combatantField(ruleset)) }, (referee, { combatant }) => {
    const entrant = inPart(['combatant'], () =>
      entrantOf(ruleset, withKnownTeam(referee.state, combatant), referee.state.rules),
    );
    // It is no field of the ruling: only the host gives it, for a hero who has just joined the party.
    const { member } = combatant;
    bringIn(referee, typeof member === 'string' ? { ...entrant, member } : entrant, combatant.count ?? 1);
  }),
  copy: ruling({ ...ONE, count: whole(1, MAX_COMBATANTS, 1) }, copy),
  reveal: forEach(
    (referee, { id, hidden }) => {
      if (!hidden) refuse('not-hidden', { target: id });
      referee.emit({ type: 'revealed', target: id });
    },
    ({ hidden }) => hidden,
  ),
  hide: forEach((referee, { id }) => referee.emit({ type: 'concealed', target: id })),
  withdraw: ruling(
    SEVERAL,
    (referee, given) => {
      for (const combatant of subjects(referee.state, given, standingSubject))
        takeOut(referee, combatant, 'withdrawn');
    },
    { appliesTo: ({ out }) => !out },
  ),
  remove: forEach((referee, combatant) => takeOut(referee, combatant, 'removed')),
  arrive: forEach(
    (referee, combatant) => {
      if (combatant.out !== 'expected') refuse('not-expected', { target: combatant.id });
      arrive(referee, combatant);
    },
    ({ out }) => out === 'expected',
  ),
  rejoin: forEach(
    (referee, combatant) => {
      if (combatant.out !== 'withdrawn') refuse('not-withdrawn', { target: combatant.id });
      referee.emit({ type: 'returned', target: combatant.id });
      updateStanding(referee, combatant);
    },
    ({ out }) => out === 'withdrawn',
  ),
});
