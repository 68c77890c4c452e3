import { Download } from 'lucide-react';
import { useMemo } from 'react';
import type { EncounterFile } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import {
  type Balance,
  describeBalance,
  describeKnob,
  describeNoEffect,
  describeRun,
  describeSetting,
  type Knob,
  knobsOf,
  type Sweep,
  sweepCsv,
  sweepTable,
  turned,
  typedPath,
  type Value,
} from '../../../lab/index.js';
import { unlessRefused } from '../../../schema/index.js';
import type { Speaker } from '../../../text/index.js';
import { download } from '../../data/download.js';
import { Outdated, playTheSame } from '../../simulation/Outdated.js';
import { Button } from '../../ui/Button.js';
import { attempt } from '../../ui/toasts.js';
import { SweepChart } from './charts.js';
import { FiguresCard } from './FiguresCard.js';
import { applyRow, type Source } from './source.js';

export interface Findings {
  readonly measured: Source;
  readonly knob: Knob;
  readonly found: Sweep | Balance;
  readonly team: string;
}

/** Where the knob stands now, and whether anything else has changed since the figures were taken. */
function sinceMeasured({ measured: { file }, knob }: Findings, now: EncounterFile) {
  const ruleset = rulesetOf(now.ruleset);
  const current = knobsOf(ruleset, now, knob.subject).find(
    ({ keys }) => `${keys}` === `${knob.keys}`,
  )?.current;
  if (playTheSame(file, now)) return { current, holds: true };
  const atCurrent =
    current === undefined ? undefined : unlessRefused(() => turned(ruleset, file, knob, current));
  return { current, holds: atCurrent !== undefined && playTheSame(atCurrent.file, now) };
}

export function SweepResults(props: { speaker: Speaker; findings: Findings; now: EncounterFile }) {
  const { speaker, findings, now } = props;
  const { measured, knob, found, team } = findings;
  const { current, holds } = useMemo(() => sinceMeasured(findings, now), [findings, now]);
  const whose = knob.subject.kind === 'rules' ? '' : ` (${knob.subject.name})`;
  const label = `${describeKnob(speaker, knob)}${whose}`;
  const goal = 'chance' in found ? found : undefined;
  const idle = describeNoEffect(speaker, found);
  const title = speaker.say(['Probabilidad de que gane el bando {team}', 'Chance that {team} wins'], {
    team,
  });
  const verb = speaker.say(measured.id === undefined ? ['Usar', 'Use'] : ['Aplicar', 'Apply']);
  const applyButton = (value: Value) => {
    const change = `${label} = ${describeSetting(speaker, value)}`;
    const done = speaker.say(['Has aplicado {change}.', 'You applied {change}.'], { change });
    return (
      <Button
        look={value === goal?.value ? 'primary' : 'plain'}
        label={`${verb}: ${change}`}
        disabled={value === current && measured.id !== undefined}
        onClick={() => attempt(speaker, () => applyRow(speaker, measured, knob, value, done))}
      >
        {verb}
      </Button>
    );
  };
  return (
    <>
      {!holds && <Outdated speaker={speaker} />}
      <div className="lab-results">
        <div className="card stack">
          <h2>{title}</h2>
          {goal && <strong role="status">{describeBalance(speaker, goal, label)}</strong>}
          {idle && <p role="status">{idle}</p>}
          <SweepChart speaker={speaker} sweep={found} team={team} label={label} goal={goal?.chance} />
          <small>
            {describeRun(speaker, {
              ...found,
              fights: found.points.reduce((sum, { fights }) => sum + fights, 0),
            })}
          </small>
        </div>
        <div className="card stack">
          <FiguresCard
            title={title}
            table={sweepTable(speaker, { ...found, current }, team, describeKnob(speaker, knob))}
            actions={found.points.map(({ value }) => applyButton(value))}
          />
          <div className="row">
            <Button
              icon={Download}
              onClick={() => {
                const path = typedPath(speaker, knob);
                download(`${path}.csv`, sweepCsv(speaker, found, path), 'text/csv');
              }}
            >
              {speaker.say(['Descargar CSV', 'Download CSV'])}
            </Button>
            {measured.id === undefined ? (
              <small>
                {speaker.say([
                  '«Usar» abre una copia tuya del ejemplo, con ese valor.',
                  '"Use" opens your own copy of the example, with that value.',
                ])}
              </small>
            ) : (
              <a className="button quiet" href={`#/encounter/${measured.id}`}>
                {speaker.say(['Abrir el encuentro', 'Open the encounter'])}
              </a>
            )}
          </div>
        </div>
      </div>
    </>
  );
}
