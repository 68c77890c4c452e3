import { useRef } from 'react';
import type { Sheet } from '../../engine/index.js';
import type { Rhythm, Speaker } from '../../text/index.js';

const LONG_VALUE = 12;

function Beats({ label, beats }: Rhythm) {
  return (
    <div className="sheet-seconds">
      <div aria-hidden>
        {beats.map(({ number, acts }) => (
          <span key={number} className={acts ? 'acts' : undefined}>
            {number}
          </span>
        ))}
      </div>
      <small>{label}</small>
    </div>
  );
}

interface Props {
  readonly speaker: Speaker;
  readonly sheet: Sheet;
  readonly complete: boolean;
  readonly houseRules?: object;
}

/** What the fields add up to, as the fight will use it. */
export function SheetSummary({ speaker, complete, houseRules = {}, ...props }: Props) {
  // While a field is half typed the last whole sheet holds the room, so that the form does not jump.
  const shown = useRef<Sheet>(undefined);
  if (complete) shown.current = props.sheet;
  const sheet = shown.current;
  if (!sheet) return null;
  const rhythm = speaker.game?.rhythm?.(speaker, sheet, houseRules);
  const rows = [
    [speaker.term('keys', 'hp'), speaker.number(sheet.hp)],
    ...(speaker.game?.statistics(speaker, { sheet }) ?? []),
  ];
  return (
    <div className={complete ? 'sheet-summary' : 'sheet-summary unfinished'}>
      <dl>
        {rows.map(([label, value = '']) => (
          <div key={label} className={value.length > LONG_VALUE ? 'long' : undefined}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {rhythm && <Beats {...rhythm} />}
      {!complete && (
        <p className="muted">
          {speaker.say([
            'Completa lo marcado y aquí verás el resultado.',
            'Fill in what is marked, and the result shows here.',
          ])}
        </p>
      )}
    </div>
  );
}
