import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, present, type State } from '../../engine/core/state.js';
import { rulingKinds } from '../../engine/rulings/index.js';
import { writtenAnswers } from '../../engine/sheets/entrants.js';
import { weaponsCarried } from '../../engine/sheets/weapons.js';
import { rulesetOf } from '../../games/index.js';
import type { Fields } from '../../schema/fields.js';
import type { Phrases } from '../../text/language.js';
import { isSame } from '../data/documents/merge.js';
import type { Draft } from '../ui/FieldInput.js';
import { isDraft, withChanges } from '../ui/fields/form.js';

/** A ruling to open the dialog on, with whatever is already known of it. */
export interface RulingStart {
  readonly do: string;
  readonly about?: string;
}

/** A sheet as the form of the `edit` ruling shows it. */
export function editableSheet(ruleset: Ruleset, combatant: Combatant): Draft {
  const { profile, hp, sheet } = combatant;
  const { written, standing, ...rest } = profile;
  const answers = writtenAnswers(ruleset, standing);
  const carriers = ruleset.aims.flatMap((aim) => {
    const body = ruleset.bodyOf(combatant, aim);
    return body ? [[aim, { ...Reflect.get(written, aim), wounds: body.maxHp - body.hp }]] : [];
  });
  return {
    ...rest,
    ...written,
    ...answers,
    ...Object.fromEntries(carriers),
    wounds: sheet.hp - hp,
    stunLost: combatant.stunLost,
  };
}

/** Only what differs; a field that was emptied is taken off the sheet. */
export function changesBetween(before: Draft, after: Draft): Draft {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const sent = (key: string) => {
    const [was, now] = [before[key], after[key]];
    // A mount's wounds that were only shown are left to the rules, which cap its hit points as a person's.
    const isUntouched = isDraft(was) && isDraft(now) && key !== 'counters' && was.wounds === now.wounds;
    return isUntouched ? withChanges(now, { wounds: undefined }) : (now ?? (key === 'wounds' ? 0 : null));
  };
  const changed = keys.filter((key) => !isSame(before[key], after[key]));
  return Object.fromEntries(changed.map((key) => [key, sent(key)]));
}

/** The house rules that differ. One that was emptied is left as it is, but for a part of a group, which is turned off. */
export function rulesChanged(before: Draft, after: Draft): Draft {
  const sent = (key: string) => {
    const [was, now = {}] = [before[key], after[key]];
    const isGroup = isDraft(was) && isDraft(now) && key !== 'chart';
    return isGroup
      ? { ...Object.fromEntries(Object.keys(was).map((part) => [part, null])), ...now }
      : after[key];
  };
  const changed = Object.keys({ ...before, ...after }).filter((key) => !isSame(before[key], after[key]));
  return Object.fromEntries(
    changed.map((key) => [key, sent(key)]).filter(([, value]) => value !== undefined),
  );
}

/** The ids of the weapons that count their shots: someone's, or else everyone's. */
export const countedWeapons = (state: State, owner?: unknown): string[] =>
  present(state)
    .filter(({ id }) => id === (owner ?? id))
    .flatMap(({ sheet }) => weaponsCarried(sheet).flatMap(({ id, ammo }) => (ammo === undefined ? [] : id)))
    .filter((id, index, all) => all.indexOf(id) === index);

/** The fields that make sense in this fight: no position without a map. */
export function fieldsFor(state: State, fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([, { kind }]) => state.mapped || kind !== 'point'),
  );
}

const GROUP_STARTS = ['condition', 'edit', 'house-rules'];

/** The rulings worth offering now, each saying whether it starts a group. */
export function rulingsFor(state: State): { name: string; startsGroup: boolean }[] {
  const ruleset = rulesetOf(state.ruleset);
  const everyone = present(state);
  const applies: Record<string, boolean> = {
    'end-condition': state.conditions.length > 0,
    'clear-adjustments': state.adjustments.length > 0,
    ammo: countedWeapons(state).length > 0,
    reveal: everyone.some(({ hidden }) => hidden),
    arrive: everyone.some(({ out }) => out === 'expected'),
    rejoin: everyone.some(({ out }) => out === 'withdrawn'),
    move: state.mapped || ruleset.hasAltitude,
    end: state.outcome === null,
    resume: state.outcome !== null,
  };
  const starts = [...GROUP_STARTS, Object.keys(ruleset.rulings)[0]];
  return Object.keys(rulingKinds(ruleset))
    .filter((name) => applies[name] !== false)
    .map((name) => ({ name, startsGroup: starts.includes(name) }));
}

/** What is not plain from a ruling's name. */
export const RULING_HELP: Phrases = {
  damage: [
    'Una sola tirada para todos. A cada uno se le resta su protección, salvo que marques que la ignora.',
    "One roll for them all. Each one's protection is subtracted, unless you tick that it ignores it.",
  ],
  withdraw: [
    'Sale del combate con sus puntos de vida, y puede volver.',
    'It leaves the fight with its hit points, and can come back.',
  ],
  'house-rules': [
    'Valen desde ahora y solo en este combate. Lo ya jugado no cambia.',
    'They hold from now on, in this fight only. What has been played does not change.',
  ],
  modify: [
    'Se suma a la próxima tirada de ese tipo que haga el objetivo.',
    "It is added to the target's next roll of that kind.",
  ],
  force: [
    'El próximo ataque que haga el objetivo acierta o falla, salga lo que salga.',
    'The next attack that the target makes hits or misses, whatever the dice show.',
  ],
  waive: [
    'El próximo ataque que haga el objetivo llega a cualquier distancia.',
    'The next attack that the target makes reaches any distance.',
  ],
  counter: [
    'Para llevar fatiga, pociones o lo que quieras.',
    'To track fatigue, potions or whatever you like.',
  ],
  copy: ['Las copias llegan sin heridas, al mismo sitio.', 'The copies arrive unwounded, in the same place.'],
};
