/** Which moments a stretch of the log holds. They know nothing that its events do not. */

import { totalOf } from '../../../collections/numbers.js';
import { diceOf } from '../../../dice/index.js';
import { isOfType, type Logged, rollValue, type Score, scoreTotal } from '../../../engine/index.js';
import { nameOfCondition, nameOfTest, type Phrase, type Speaker, verdictOf } from '../../../text/index.js';
import { inParagraphs } from '../log/blows.js';
import { type LogLine, linesBackwards } from '../log/lines.js';

/** Without `sides`, it is the total of dice whose faces are not known. */
export interface Die {
  readonly face: number;
  readonly sides?: number;
}

/** Points lost or, when it `heals`, regained. */
export interface Change {
  readonly amount: number;
  readonly heals?: boolean;
  readonly stuns?: boolean;
}

export interface Moment {
  readonly by?: string;
  /** Whom it is aimed at, and whose points change. */
  readonly target?: string;
  /** The mount or aircraft that is struck instead. */
  readonly aim?: string;
  /** Whose dice they are, when not those of `by`. */
  readonly roller?: string;
  readonly label?: string;
  readonly dice: readonly Die[];
  readonly sum?: number;
  readonly against?: number;
  readonly verdict: Phrase;
  readonly tone: 'plain' | 'success' | 'failure' | 'critical' | 'harm';
  readonly change?: Change;
  readonly out?: Phrase;
}

/** What the events of either game may hold. A player's copy may lack the figures, and have its own dice as `rolled`. */
interface Told extends Partial<Record<'attack' | 'defense' | 'mount' | 'victim' | 'score', Score>> {
  readonly type: string;
  readonly by?: string;
  readonly target?: string;
  readonly against?: string;
  readonly aim?: string;
  readonly label?: string;
  readonly condition?: string;
  readonly roll?: Score['roll'];
  readonly bonusRoll?: Score['roll'];
  readonly rolled?: number;
  readonly skill?: string;
  readonly statistic?: string;
  readonly total?: number;
  readonly difficulty?: number;
  readonly hit?: boolean;
  readonly success?: boolean;
  readonly kept?: boolean;
  readonly critical?: number;
  readonly fumble?: boolean;
  readonly amount?: number;
  readonly stuns?: boolean;
}

const MOST_DICE = 4;
/** More lines than this at once are a fight run ahead, of which only the end can be shown. */
const MOST_LINES = 150;

function diceIn(roll: Score['roll']): Die[] {
  const sides = roll ? diceOf(roll.dice).sides : [];
  if (!roll || sides.length === 0) return [];
  const { total, faces = sides.length === 1 ? [total] : [] } = roll;
  const addsUp = totalOf(faces) === total && sides.every((each) => each > 0);
  return addsUp && faces.length === sides.length && faces.length <= MOST_DICE
    ? faces.map((face, index) => ({ face, sides: sides[index] }))
    : [{ face: total }];
}

const contest = ({ rolled }: Told, own?: Score, other?: Score) =>
  own
    ? { dice: diceIn(own.roll), sum: scoreTotal(own), against: other && scoreTotal(other) }
    : { dice: rolled === undefined ? [] : [{ face: rolled }] };

const either = (succeeds: boolean | undefined, yes: Phrase, no: Phrase) =>
  succeeds ? ({ verdict: yes, tone: 'success' } as const) : ({ verdict: no, tone: 'failure' } as const);

/** By the type of event. One more kind of roll is one more entry; `by`, `target` and `aim` are the event's own. */
const KINDS: Record<string, (event: Told, speaker: Speaker) => Moment> = {
  attack: (event) => ({
    ...contest(event, event.attack, event.defense),
    ...either(event.hit, ['Acierta', 'Hit'], event.fumble ? ['Pifia', 'Fumble'] : ['Falla', 'Miss']),
    ...(event.critical !== undefined && { verdict: ['Crítico', 'Critical'], tone: 'critical' }),
  }),
  // It keeps the direction of the blow that it answers.
  parry: (event) => ({
    by: event.against,
    target: event.by,
    roller: event.by,
    ...contest(event, event.defense, event.attack),
    ...either(event.success, ['Detenido', 'Parried'], ['No detiene', 'Parry fails']),
  }),
  hold: (event) => ({
    ...contest(event, event.mount, event.victim),
    ...either(event.kept, ['Sujeta', 'Held'], ['Se zafa', 'Breaks free']),
  }),
  jump: (event) => ({
    ...contest(event, event.score),
    against: event.difficulty,
    ...either(event.success, ['Cae bien', 'Lands well'], ['Cae mal', 'Lands badly']),
  }),
  damage: ({ roll, bonusRoll, amount = 0, stuns }) => ({
    dice: [...diceIn(roll), ...diceIn(bonusRoll)],
    verdict: stuns ? ['Aturde', 'Stun'] : ['Daño', 'Damage'],
    tone: 'harm',
    change: { amount, stuns },
  }),
  healed: ({ roll, amount = 0, stuns }) => ({
    dice: diceIn(roll),
    verdict: ['Recupera', 'Recovers'],
    tone: 'success',
    change: { amount, stuns, heals: true },
  }),
  checked: (event, speaker) => ({
    label: nameOfTest(speaker, event),
    dice: diceIn(event.roll),
    sum: event.total,
    against: event.difficulty,
    verdict: event.success === undefined ? ['Prueba', 'Check'] : verdictOf(event.success),
    tone: event.success === undefined ? 'plain' : event.success ? 'success' : 'failure',
  }),
  rolled: ({ roll, label }) => ({
    label,
    dice: diceIn(roll),
    sum: roll && rollValue(roll),
    verdict: ['Tirada', 'Roll'],
    tone: 'plain',
  }),
};

const OUT: Partial<Record<string, Phrase>> = {
  felled: ['Fuera de combate', 'Out of the fight'],
  stunned: ['Sin sentido', 'Knocked out'],
};

/** The name of the condition or the ability that a roll to hit, a wound or a healing comes of. */
function causeOf(speaker: Speaker, events: readonly Logged[], index: number): string | undefined {
  const { type, by, condition }: Told = events[index] ?? { type: '' };
  if (!['attack', 'damage', 'healed'].includes(type)) return undefined;
  if (condition) return nameOfCondition(speaker, condition);
  if (by === undefined) return undefined;
  for (let place = index; place >= 0; place--) {
    const deed = events[place];
    if (deed && isOfType(deed, 'used') && deed.by === by) return speaker.weapon(by, deed.ability);
    if (deed && isOfType(deed, 'attack') && deed.by === by)
      return deed.do === 'use' && deed.weapon ? speaker.weapon(by, deed.weapon) : undefined;
  }
  return undefined;
}

function momentOf(speaker: Speaker, event: Told, label?: string): Moment | undefined {
  const own = KINDS[event.type]?.(event, speaker);
  return own && { label, by: event.by, target: event.target, aim: event.aim, ...own };
}

/** The moments of the events from that place on: blow by blow, each with its damage if that came with it. */
export function momentsOf(speaker: Speaker, events: readonly Logged[], from: number): Moment[] {
  const lines: LogLine[] = [];
  for (const line of linesBackwards(speaker, events, {})) {
    if (line.index < from || lines.length >= MOST_LINES) break;
    lines.unshift(line);
  }
  const moments: Moment[] = [];
  for (const paragraph of inParagraphs(speaker, lines, events)) {
    const start = moments.length;
    for (const event of paragraph.flatMap(({ index }) => events[index] ?? [])) {
      const moment = momentOf(speaker, event, causeOf(speaker, events, events.lastIndexOf(event)));
      const blow = moments.length > start ? moments.at(-1) : undefined;
      if (moment?.change && blow && !blow.change)
        moments.splice(-1, 1, {
          ...blow,
          aim: moment.aim,
          change: moment.change,
          tone: blow.tone === 'failure' ? moment.tone : blow.tone,
        });
      else if (moment) moments.push(moment);
      else if (isOfType(event, 'out')) {
        const place = moments.findLastIndex(({ target, change }) => change && target === event.target);
        const last = moments[place];
        if (last) moments[place] = { ...last, out: OUT[event.reason] };
      }
    }
  }
  return moments;
}
