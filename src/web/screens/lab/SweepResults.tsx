import { Download } from 'lucide-react';
import { useMemo } from 'react';
import { sumOf } from '../../../collections/numbers.js';
import type { EncounterFile } from '../../../formats/index.js';
import {
  describeLuck,
  describeNoEffect,
  describeRun,
  describeSetting,
  describeTies,
  sweepCsv,
  sweepTable,
  type Value,
} from '../../../lab/index.js';
import type { Speaker } from '../../../text/index.js';
import { download } from '../../data/download.js';
import { Outdated } from '../../simulation/Outdated.js';
import { Button } from '../../ui/Button.js';
import { attempt } from '../../ui/toasts.js';
import { SweepChart } from './charts.js';
import { FiguresTable } from './FiguresTable.js';
import { type Findings, rowsOf } from './findings.js';
import { applyRow } from './source.js';

export function SweepResults(props: { speaker: Speaker; findings: Findings; now: EncounterFile }) {
  const { speaker, findings, now } = props;
  const { measured, team } = findings;
  const rows = useMemo(() => rowsOf(speaker, findings, now), [speaker, findings, now]);
  const { sweep, holds, label, heading, path, goal } = rows;
  if (sweep.points.length === 0) return null;
  const idle = describeNoEffect(speaker, sweep);
  const ties = describeTies(speaker, sweep, team);
  const title = speaker.say(['Probabilidad de que gane el bando {team}', 'Chance that {team} wins'], {
    team,
  });
  const verb = speaker.say(measured.id === undefined ? ['Usar', 'Use'] : ['Aplicar', 'Apply']);
  const applyButton = (value: Value) => {
    const change = `${label} = ${describeSetting(speaker, value)}`;
    const done = speaker.say(['Has aplicado {change}.', 'You applied {change}.'], { change });
    return (
      <Button
        look={value === goal?.best ? 'primary' : 'plain'}
        label={`${verb}: ${change}`}
        disabled={value === sweep.current && measured.id !== undefined}
        onClick={() => attempt(speaker, () => applyRow(speaker, measured, rows.settingsAt(value), done))}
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
          {goal && <strong role="status">{goal.verdict}</strong>}
          {idle && <p role="status">{idle}</p>}
          <SweepChart speaker={speaker} sweep={sweep} team={team} label={label} goal={goal?.chance} />
          <small>
            {describeRun(speaker, {
              ...sweep,
              fights: sumOf(sweep.points, ({ fights }) => fights),
            })}{' '}
            {describeLuck(speaker)}
          </small>
        </div>
        <div className="card stack">
          <FiguresTable
            title={title}
            table={sweepTable(speaker, sweep, team, heading)}
            actions={sweep.points.map(({ value }) => applyButton(value))}
          />
          {ties && <small>{ties}</small>}
          <div className="row">
            <Button
              icon={Download}
              onClick={() => download(`${path}.csv`, sweepCsv(speaker, sweep, path), 'text/csv')}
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
