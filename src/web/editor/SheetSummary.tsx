import { useRef } from 'react';
import type { Sheet } from '../../engine/encounter.js';
import { chartRow, SECONDS } from '../../games/espacio-salvaje/chart.js';
import type { SalvajeRules } from '../../games/espacio-salvaje/fields.js';
import type { Speaker } from '../../text/speaker.js';

export type Chart = SalvajeRules['chart'];

const LONG_VALUE = 12;
const CLOCK = Array.from({ length: SECONDS }, (_, index) => index + 1);

function Seconds({ speaker, seconds }: { speaker: Speaker; seconds: readonly number[] }) {
  const label = speaker.say(
    ['Actúa en {seconds|el segundo|los segundos} {seconds}', 'Acts in {seconds|second|seconds} {seconds}'],
    {
      seconds: seconds.map(String),
    },
  );
  return (
    <div className="sheet-seconds">
      <div aria-hidden>
        {CLOCK.map((second) => (
          <span key={second} className={seconds.includes(second) ? 'acts' : undefined}>
            {second}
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
  readonly chart?: Chart;
}

/** What the fields add up to, as the fight will use it. */
export function SheetSummary({ speaker, complete, chart = 'source', ...props }: Props) {
  // While a field is half typed the last whole sheet holds the room, so that the form does not jump.
  const shown = useRef(props.sheet);
  if (complete) shown.current = props.sheet;
  const sheet = shown.current;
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
      {'actions' in sheet && <Seconds speaker={speaker} seconds={chartRow(chart, Number(sheet.actions))} />}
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
