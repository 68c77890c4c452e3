import { type Data, isData } from '../../schema/index.js';
import type { Phrases } from '../../text/index.js';
import { isSame } from '../data/documents/merge.js';
import { withChanges } from '../ui/fields/form.js';

/** A ruling to open the dialog on, with whatever is already known of it. */
export interface RulingStart {
  readonly do: string;
  readonly about?: string;
}

/** Only what differs; a field that was emptied is taken off the sheet. */
export function changesBetween(before: Data, after: Data): Data {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const sent = (key: string) => {
    const [was, now] = [before[key], after[key]];
    // A mount's wounds that were only shown are left to the rules, which cap its hit points as a person's.
    const isUntouched = isData(was) && isData(now) && key !== 'counters' && was.wounds === now.wounds;
    return isUntouched ? withChanges(now, { wounds: undefined }) : (now ?? (key === 'wounds' ? 0 : null));
  };
  const changed = keys.filter((key) => !isSame(before[key], after[key]));
  return Object.fromEntries(changed.map((key) => [key, sent(key)]));
}

/** The house rules that differ. One that was emptied is left as it is, but for a part of a group, which is turned off. */
export function rulesChanged(before: Data, after: Data): Data {
  const sent = (key: string) => {
    const [was, now = {}] = [before[key], after[key]];
    const isGroup = isData(was) && isData(now) && key !== 'chart';
    return isGroup
      ? { ...Object.fromEntries(Object.keys(was).map((part) => [part, null])), ...now }
      : after[key];
  };
  const changed = Object.keys({ ...before, ...after }).filter((key) => !isSame(before[key], after[key]));
  return Object.fromEntries(
    changed.map((key) => [key, sent(key)]).filter(([, value]) => value !== undefined),
  );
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
