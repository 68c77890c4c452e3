import { diceAlone } from '../../dice/notation.js';
import { isCheckRuling } from '../../engine/checks/check.js';
import type { Logged } from '../../engine/core/events.js';
import type { CombatantReport } from '../../engine/core/report.js';
import type { Correction } from '../../engine/history/correction.js';
import type { StandingRoll } from '../../engine/history/journal.js';
import { describeWay } from '../maps/moves.js';
import { tell } from '../narrate.js';
import { describeHeight } from '../orders/describe.js';
import type { Speaker } from '../speaker.js';
import { describeLeftOut } from './describe.js';

export interface Excerpt {
  readonly first: readonly Logged[];
  readonly count: number;
}

export interface CorrectionPreview extends Correction {
  /** What would no longer have happened, and what would have instead. */
  readonly dropped: Excerpt;
  readonly added: Excerpt;
}

interface Section {
  readonly kind: 'standing' | 'added' | 'dropped' | 'left-out' | 'supplied';
  readonly title: string;
  readonly items: readonly string[];
}

const MOST_LEFT_OUT = 6;

/** "Ana, attack (3d6): 11". */
export function describeStandingRoll(speaker: Speaker, { by, purpose, dice, total }: StandingRoll): string {
  if (by === null && isCheckRuling({ do: purpose }))
    return `${speaker.termOrId('rulings', purpose)} (${diceAlone(dice)}): ${speaker.number(total)}`;
  const roller = by === null ? speaker.say(['Máster', 'Game master']) : speaker.name(by);
  const what = speaker.termOrId(by === null ? 'rulings' : 'values', purpose).toLowerCase();
  return `${roller}, ${what} (${diceAlone(dice)}): ${speaker.number(total)}`;
}

function describeChange(speaker: Speaker, before?: CombatantReport, after?: CombatantReport): string {
  if (!before || !after)
    return speaker.say(
      after ? ['entra en el combate', 'joins the fight'] : ['aún no ha entrado', 'has not joined yet'],
    );
  const hp = speaker.say(['PV', 'HP']);
  const points = (key: `${string}Hp` | 'hp', of = '') =>
    before[key] !== after[key] &&
    `${of && `${speaker.termOrId('keys', of).toLowerCase()} `}${before[key]} → ${after[key]} ${hp}`;
  const spot = ({ at: [x, y] = [0, 0] }: CombatantReport) => ({ x, y });
  const parts = [
    points('hp'),
    ...Object.keys(speaker.game?.aims ?? {}).map((aim) => points(`${aim}Hp`, aim)),
    before.out !== after.out &&
      speaker.say(after.out ? ['fuera de combate', 'out of the fight'] : ['sigue en pie', 'still standing']),
    String(before.at) !== String(after.at) &&
      speaker.say(['queda {way}', 'ends up {way}'], { way: describeWay(speaker, spot(before), spot(after)) }),
    before.altitude !== after.altitude &&
      speaker.say(['a {up} m de altura', '{up} m up'], { up: describeHeight(speaker, after.altitude) }),
    speaker.game?.describeChange?.(speaker, before, after),
  ];
  return parts.filter(Boolean).join(', ') || speaker.say(['cambia su ficha', 'its sheet changes']);
}

function describeCourse(speaker: Speaker, { before, after }: Correction): string[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const { result, winner, rounds } = after;
  if (result === 'in-progress')
    return [
      speaker.say(['El combate sigue, en el asalto {rounds}.', 'The fight is still on, in round {rounds}.'], {
        rounds,
      }),
    ];
  const ended = speaker.say(
    ['El combate termina en el asalto {rounds}.', 'The fight ends in round {rounds}.'],
    { rounds },
  );
  return [
    winner === null
      ? ended
      : `${ended} ${speaker.say(['Gana el bando {winner}.', 'Victory for {winner}.'], { winner })}`,
  ];
}

const andMore = (speaker: Speaker, items: readonly string[], all: number) =>
  all > items.length
    ? [...items, speaker.say(['…y {count} más.', '…and {count} more.'], { count: all - items.length })]
    : items;

function describeExcerpt(speaker: Speaker, { first, count }: Excerpt): readonly string[] {
  const told = first.flatMap((event) => tell(speaker, event) ?? []);
  const lines = told.map(({ round, text, math }) =>
    [speaker.say(['Asalto {round}:', 'Round {round}:'], { round: Math.max(1, round) }), text, math]
      .filter(Boolean)
      .join(' '),
  );
  return andMore(speaker, lines, count);
}

/** What a correction changes, the weightiest first. Only the first section is always there. */
export function describePreview(speaker: Speaker, preview: CorrectionPreview): Section[] {
  const { changed, leftOut, supplied } = preview;
  const standing = [
    ...describeCourse(speaker, preview),
    ...changed.map(
      ({ id, before, after }) =>
        `${after?.name ?? speaker.name(id)}: ${describeChange(speaker, before, after)}.`,
    ),
  ];
  const sections: Section[] = [
    {
      kind: 'standing',
      title: speaker.say(['Cómo queda el combate', 'How the fight ends up']),
      items:
        standing.length > 0
          ? standing
          : [speaker.say(['Todos quedan como están.', 'Everyone ends up as they are.'])],
    },
    {
      kind: 'left-out',
      title: speaker.say(['Ya no se aplica', 'No longer applies']),
      items: andMore(
        speaker,
        leftOut.slice(0, MOST_LEFT_OUT).map((each) => describeLeftOut(speaker, each)),
        leftOut.length,
      ),
    },
    {
      kind: 'dropped',
      title: speaker.say(['Deja de ocurrir', 'No longer happens']),
      items: describeExcerpt(speaker, preview.dropped),
    },
    {
      kind: 'added',
      title: speaker.say(['Ocurre en su lugar', 'Happens instead']),
      items: describeExcerpt(speaker, preview.added),
    },
    {
      kind: 'supplied',
      title: speaker.say(['Lo pone la aplicación', 'Supplied by the app']),
      items: [
        supplied.rolls > 0 &&
          speaker.say(
            ['{rolls} {rolls|tirada nueva|tiradas nuevas}.', '{rolls} new {rolls|roll|rolls}.'],
            supplied,
          ),
        supplied.answers > 0 &&
          speaker.say(
            [
              '{answers} {answers|decisión nueva|decisiones nuevas}, según la táctica.',
              '{answers} new {answers|decision|decisions}, by the tactic.',
            ],
            supplied,
          ),
      ].flatMap((item) => item || []),
    },
  ];
  return sections.filter(({ items }) => items.length > 0);
}
