import type { ComponentProps } from 'react';
import { find, type Option, type OrderChoices } from '../../../engine/index.js';
import { describeBody, type FightView, healthOf } from '../../../host/index.js';
import { distance } from '../../../space/index.js';
import {
  describeDestination,
  describeOutlook,
  type Phrase,
  type Speaker,
  whereIs,
} from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import { Outlook } from './Outlook.js';
import { Victims } from './order/Victims.js';

interface Props extends ComponentProps<'button'> {
  readonly view: FightView;
  readonly choices: OrderChoices;
  readonly option: Option;
  readonly label: string;
  /** The number key that gives it. */
  readonly shortcut?: number;
  readonly isLead: boolean;
}

/** The row already has the target and its distance, so these faults are told without them. */
const BRIEF_FAULTS: Readonly<Record<string, Phrase>> = {
  'behind-wall': ['Tras un muro', 'Behind a wall'],
  'behind-door': ['Tras una puerta cerrada', 'Behind a shut door'],
  'too-high': ['Demasiado alto desde el suelo', 'Too high from the ground'],
};

function describeFault(speaker: Speaker, { refusal, warning }: Option): string | undefined {
  const fault = refusal ?? warning;
  const brief = fault && BRIEF_FAULTS[fault.code];
  if (brief) return speaker.say(brief);
  if (fault?.code !== 'too-far') return fault && speaker.problem(fault);
  return speaker.say(['Fuera de alcance ({limit} m)', 'Out of range ({limit} m)'], {
    limit: Number(fault.params?.limit),
  });
}

/** One option: whom it is about and how far they are, and its odds or what stands in its way. */
export function OptionRow({ view, choices, option, label, shortcut, isLead, ...button }: Props) {
  const { state, self } = choices;
  const speaker = useSpeaker(state);
  const { order, refusal, warning, cover, inMelee } = option;
  const target = find(state, order.target ?? '');
  const other = target ?? find(state, order.toward ?? '');
  const fault = describeFault(speaker, option);
  // A closed sheet holds placeholders, so odds worked out from it would be false.
  const isBlind = Object.hasOwn(view.closed ?? {}, order.target ?? choices.against ?? '');
  const hasFigures = target && !isBlind && !fault && Boolean(option.odds || option.healing);
  const sideMove = target && !refusal && (order.moveBefore ?? order.moveAfter);
  const notes = [
    isBlind && !fault && target && describeBody(speaker, target, healthOf(view, target, order.aim)),
    sideMove &&
      (sideMove.toward === target.id
        ? speaker.say(['acercándose antes', 'closing in first'])
        : `${speaker.term('keys', order.moveBefore ? 'moveBefore' : 'moveAfter')}: ${describeDestination(speaker, sideMove, whereIs(speaker, self.id)) || '✓'}`),
    fault ?? describeOutlook(speaker, hasFigures || isBlind ? { order, cover, inMelee } : option),
  ];
  const metres = state.mapped && other && other !== self && (
    <span className="distance">{`${speaker.number(distance(self, other), 1)}\u00a0m`}</span>
  );
  const note = notes.filter(Boolean).join(' · ');
  return (
    <button
      type="button"
      className={`option ${warning ? 'doubtful' : ''} ${isLead ? 'lead' : ''}`}
      disabled={refusal !== undefined}
      {...button}
    >
      {shortcut && <kbd>{shortcut}</kbd>}
      <span className="option-text">
        <b>{label}</b>
        {hasFigures && (
          <Outlook speaker={speaker} option={option} target={target}>
            {metres}
          </Outlook>
        )}
        {note && <small>{note}</small>}
        {!fault && (
          <Victims
            view={view}
            thrower={self}
            order={order}
            caught={option.caught?.filter((each) => each.target !== order.target) ?? []}
          />
        )}
      </span>
      {!hasFigures && metres}
    </button>
  );
}
