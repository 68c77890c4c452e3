/** What is restored, or copied, as one: a campaign with its encounters and fights, or any other thing by itself. */
import { Fight } from '../../engine/history/fight.js';
import { speakerFor } from '../../games/texts.js';
import { type Data, isData } from '../../schema/data.js';
import type { Language } from '../../text/language.js';
import { copyName } from '../../text/storage/backup.js';
import { withPartIds } from '../campaigns/backup.js';
import { mapPaced } from '../pacing.js';
import {
  digestOf,
  keyOf,
  nameOf,
  type Offered,
  type Outline,
  outlineOf,
  partsOf,
  type Thing,
} from './things.js';

/** The campaign comes first. */
export type Bundle<T = Offered> = readonly [T, ...T[]];

/** The oldest first. */
export function bundlesOf<T extends Outline>(things: readonly T[]): Bundle<T>[] {
  const byKey = new Map(things.map((thing) => [keyOf(thing), thing]));
  const partsIn = ({ campaign }: T) =>
    (campaign ? partsOf(campaign) : []).flatMap((part) => byKey.get(keyOf(part)) ?? []);
  const owned = new Set(things.flatMap(partsIn));
  return things
    .filter((thing) => !owned.has(thing))
    .sort((a, b) => a.updatedAt - b.updatedAt)
    .map((thing) => [thing, ...partsIn(thing)]);
}

export const likenessOfAll = (bundle: Bundle<Outline>): string =>
  digestOf(bundle.map(({ kind, likeness }) => [kind, likeness]));

/** A copy's ids come from the original's, so that the next restore finds it instead of making another. */
const copyId = (id: string, number: number) => `${id}-${number + 1}`;

export const originalId = (id: string): string => id.replace(/-\d+$/, '');

function renamed(thing: Thing, name: string): Thing {
  if (thing.kind === 'campaigns')
    return { ...thing, data: { ...thing.data, file: { ...thing.data.file, name } } };
  if (thing.kind === 'fights') {
    const { ruleset, journal, encounter } = thing.fight;
    return { ...thing, fight: new Fight(ruleset, { ...journal, encounter: { ...encounter, name } }) };
  }
  const data: Data = { ...thing.data };
  const change = isData(data.combatant) ? { combatant: { ...data.combatant, name } } : { name };
  return { ...thing, data: { ...data, ...change } };
}

/** Its first copy, its second, and so on. A campaign's fights are named as copies too, since Home lists them. */
export async function copyOf([head, ...parts]: Bundle, number: number, language: Language): Promise<Bundle> {
  const idOf = (id: string) => copyId(id, number);
  const copy = async (original: Offered): Promise<Offered> => {
    const load = async () => {
      const thing = { ...(await original.load()), id: idOf(original.id) };
      if (original !== head && thing.kind !== 'fights') return thing;
      const whole = thing.kind === 'campaigns' ? { ...thing, data: withPartIds(thing.data, idOf) } : thing;
      return renamed(whole, copyName(speakerFor(language), nameOf(thing), number));
    };
    return { ...outlineOf(await load()), ancestry: original.ancestry, load };
  };
  return [await copy(head), ...(await mapPaced(parts, copy))];
}
