import { clamp } from '../../collections/numbers.js';
import { describeOutcome } from '../combat/tags.js';
import type { Phrase } from '../language.js';
import { type Speaker, wording } from '../speaker.js';
import type { CastMember, DiceRecord, Recap } from './recap.js';

interface Highlight {
  readonly title: string;
  readonly text: string;
  /** Whose face goes with it. */
  readonly who?: CastMember;
}

/** How many of the fallen are named: all the heroes, within these bounds. */
const NAMED = { least: 3, most: 6 };

const BLOW = wording([
  '{hero}: {amount} de daño a {victim}, en el asalto {round}.',
  '{hero}: {amount} damage to {victim}, in round {round}.',
]);
const DICE = wording([
  '{hero}: {mean} de media en {rolls} {rolls|tirada|tiradas}; lo normal es {usual}.',
  '{hero}: {mean} on average in {rolls} {rolls|roll|rolls}; {usual} is usual.',
]);
const RESCUES = {
  revived: wording(['{hero} reanimó a {friend}.', '{hero} revived {friend}.']),
  healed: wording(['{hero} curó a {friend}.', '{hero} healed {friend}.']),
  defended: wording([
    '{hero} abatió a {enemy}, que iba a por {friend}.',
    '{hero} felled {enemy}, who was going for {friend}.',
  ]),
};

export const describeResult = (speaker: Speaker, { outcome, rounds }: Pick<Recap, 'outcome' | 'rounds'>) =>
  `${describeOutcome(speaker, outcome)} ${speaker.say(['{rounds} {rounds|asalto|asaltos}.', '{rounds} {rounds|round|rounds}.'], { rounds })}`;

/** Only those that the fight had. With `shortened`, long names give way to the rest. */
export function describeRecap(
  speaker: Speaker,
  recap: Recap,
  shortened = (name: string) => name,
): Highlight[] {
  const { cast, bestBlow, fallen, rescues } = recap;
  const find = (id?: string) => cast.find((one) => one.id === id);
  const nameOf = (id?: string) => shortened(find(id)?.name ?? '');
  const highlight = (title: Phrase, id: string | undefined, text = ''): Highlight[] =>
    id === undefined ? [] : [{ title: speaker.say(title), text, who: find(id) }];
  const dice = (title: Phrase, record?: DiceRecord) =>
    highlight(
      title,
      record?.by,
      record &&
        DICE(speaker, {
          hero: nameOf(record.by),
          rolls: record.rolls,
          mean: speaker.number(record.mean, 1),
          usual: speaker.number(record.usual, 1),
        }),
    );
  // The heroes first, so that a crowd of enemies cannot leave them out.
  const falls = fallen.toSorted((a, b) => Number(!find(a)?.deeds) - Number(!find(b)?.deeds));
  const heroes = falls.filter((id) => find(id)?.deeds).length;
  const named = falls.slice(0, clamp(heroes, NAMED.least, NAMED.most));
  const others = falls.length - named.length;
  const names = [
    ...named.map(nameOf),
    ...(others ? [speaker.say(['{others} más', '{others} more'], { others })] : []),
  ];
  return [
    ...highlight(
      ['El mejor golpe', 'Best blow'],
      bestBlow?.by,
      bestBlow && BLOW(speaker, { ...bestBlow, hero: nameOf(bestBlow.by), victim: nameOf(bestBlow.victim) }),
    ),
    ...highlight(['Quién cayó', 'Who fell'], falls[0], `${speaker.list(names)}.`),
    ...highlight(
      ['Al rescate', 'To the rescue'],
      rescues[0]?.by,
      rescues
        .map(({ how, by, friend, enemy }) =>
          RESCUES[how](speaker, { hero: nameOf(by), friend: nameOf(friend), enemy: nameOf(enemy) }),
        )
        .join(' '),
    ),
    ...dice(['Los mejores dados', 'Luckiest dice'], recap.luckiest),
    ...dice(['Los peores dados', 'Unluckiest dice'], recap.unluckiest),
  ];
}
