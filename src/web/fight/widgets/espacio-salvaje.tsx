import type { State } from '../../../engine/index.js';
import type { Salvaje, SalvajeCombatant } from '../../../games/index.js';
import { screenRulesOf } from '../../../games/screen-rules.js';
import { describeOrder } from '../../../text/index.js';
import { useSpeaker } from '../../speaker.js';
import type { PlaceProps, Timeline } from './timelines.js';

const { secondsPerRound = 0 } = screenRulesOf('espacio-salvaje');
const SECONDS = Array.from({ length: secondsPerRound }, (_, index) => index + 1);
const MARKS: Readonly<Record<string, string>> = {
  pending: '○',
  declared: '●',
  spent: '✓',
  lent: '◆',
  delayed: '→',
  taken: '✕',
};

function cellOf({ status }: SalvajeCombatant, second: number) {
  const cell = status.cells[second] ?? 'free';
  return cell === 'pending' && status.orders[second] ? 'declared' : cell;
}

/** It unfolds to say what each mark means. */
function SecondNumbers({ state }: { state: State<Salvaje> }) {
  const speaker = useSpeaker(state);
  return (
    <details className="clock-heading">
      <summary>
        <span className="eyebrow">{speaker.term('keys', 'second')}</span>
        <span className="seconds" aria-hidden>
          {SECONDS.map((second) => (
            <span key={second} className={second === state.flow.second ? 'asked' : undefined}>
              {second}
            </span>
          ))}
        </span>
      </summary>
      <p>
        {Object.entries(MARKS).map(([cell, mark]) => (
          <span key={cell}>
            {mark} {speaker.termOrId('values', cell)}
          </span>
        ))}
      </p>
    </details>
  );
}

/** What it does in each of the twelve seconds. Empty ones are not drawn, which keeps a crowd quick. */
function Seconds({ state, combatant, decision }: PlaceProps<Salvaje>) {
  const speaker = useSpeaker(state);
  const { id, status } = combatant;
  const drawCell = (second: number) => {
    const cell = cellOf(combatant, second);
    const isNow = second === state.flow.second;
    const isAsked = decision?.by === id && decision.second === second;
    const look = {
      className: `${cell} ${isAsked ? 'asked' : isNow ? 'current' : ''}`,
      style: { gridColumn: second },
    };
    if (cell === 'free') return isNow && <span key={second} {...look} />;
    const order = status.orders[second];
    const label = [
      `${speaker.term('keys', 'second')} ${second}`,
      speaker.term('values', cell),
      ...(order ? [describeOrder(speaker, id, order)] : []),
    ].join(': ');
    return (
      <span key={second} {...look} role="img" aria-label={label} title={label}>
        {MARKS[cell]}
      </span>
    );
  };
  return (
    <span className="seconds">
      {SECONDS.map(drawCell)}
      {status.lost > 0 && <sup title={speaker.term('values', 'taken')}>✕{status.lost}</sup>}
    </span>
  );
}

export const CLOCK: Timeline<Salvaje> = {
  rankOf: (_, { status }) => -status.pace,
  Heading: SecondNumbers,
  Track: Seconds,
};
