import { Dices } from 'lucide-react';
import { lazy, type SubmitEvent, useState } from 'react';
import { type EncounterFile, readEncounter } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import {
  actionsTable,
  combatantsTable,
  DEFAULT_FIGHTS,
  describeLength,
  describeLuck,
  describeRun,
  describeSample,
  FIGHTS,
  objectivesTable,
  type Simulation,
  simulate,
  simulatedFight,
  simulatedName,
} from '../../../lab/index.js';
import type { Speaker } from '../../../text/index.js';
import { startPaused } from '../../data/actions.js';
import { Chances } from '../../simulation/Chances.js';
import { JobStatus, useJob } from '../../simulation/job.js';
import { keptByKey } from '../../simulation/kept.js';
import { Outdated, playTheSame } from '../../simulation/Outdated.js';
import { Button } from '../../ui/Button.js';
import { Lazy } from '../../ui/Lazy.js';
import { toastFailure } from '../../ui/toasts.js';
import { RoundsChart } from './charts.js';
import { FiguresTable } from './FiguresTable.js';
import { Control, RunControls, readRun, readTyped } from './form.js';
import type { Source } from './source.js';

const FallsMap = lazy(() => import('./FallsMap.js'));

interface Props {
  readonly speaker: Speaker;
  readonly file: EncounterFile;
}

function OpenAtTable({ speaker, file, simulation: { seed, samples } }: Props & { simulation: Simulation }) {
  const [typed, setTyped] = useState('');
  const label = speaker.say(['Combate número', 'Fight number']);
  const open = async (number: string) => {
    try {
      const fight = readTyped(FIGHTS, number, label) ?? 1;
      await startPaused({
        ...simulatedFight(file, seed, fight),
        name: simulatedName(speaker, file.name, fight),
      });
    } catch (error) {
      toastFailure(speaker, error);
    }
  };
  return (
    <div className="lab-replay">
      <Control label={label} value={typed} hint="1" onChange={setTyped} />
      <Button onClick={() => open(typed)}>{speaker.say(['Abrir en la mesa', 'Open at the table'])}</Button>
      {samples.map((sample) => (
        <Button key={sample.fight} look="quiet" onClick={() => open(String(sample.fight))}>
          {speaker.say(['N.º {fight}: {how}', 'No. {fight}: {how}'], {
            ...sample,
            how: describeSample(speaker, sample),
          })}
        </Button>
      ))}
    </div>
  );
}

function Results({ speaker, file, simulation }: Props & { simulation: Simulation }) {
  const combatants = speaker.say(['Combatientes', 'Combatants']);
  const actions = speaker.say(['Acciones y maniobras', 'Actions and manoeuvres']);
  return (
    <div className="lab-results">
      <div className="card stack">
        <h2>{speaker.say(['Quién gana', 'Who wins'])}</h2>
        <Chances speaker={speaker} outcomes={simulation} />
        <small role="status">
          {describeRun(speaker, simulation)}{' '}
          {speaker.say(['Los intervalos son del 95 %.', 'Intervals are 95%.'])} {describeLuck(speaker)}
        </small>
        {simulation.objectives && (
          <FiguresTable
            title={speaker.term('keys', 'objectives')}
            table={objectivesTable(speaker, simulation)}
          />
        )}
        <OpenAtTable speaker={speaker} file={file} simulation={simulation} />
      </div>
      <div className="card stack">
        <h2>{speaker.say(['Cuánto dura', 'How long it lasts'])}</h2>
        <RoundsChart speaker={speaker} simulation={simulation} />
        <small>{describeLength(speaker, simulation)}</small>
      </div>
      <Lazy>{simulation.falls && <FallsMap speaker={speaker} file={file} falls={simulation.falls} />}</Lazy>
      <div className="card stack">
        <h2>{combatants}</h2>
        <FiguresTable title={combatants} table={combatantsTable(speaker, simulation)} />
      </div>
      <div className="card stack">
        <h2>{actions}</h2>
        <FiguresTable title={actions} table={actionsTable(speaker, simulation)} />
      </div>
    </div>
  );
}

const useDraft = keptByKey<{ fights: string; seed: string }>();
const useResult = keptByKey<{ file: EncounterFile; simulation: Simulation } | undefined>();

export function SimulatePanel({ speaker, source: { key, file } }: { speaker: Speaker; source: Source }) {
  const [draft, setDraft] = useDraft(key, { fights: '', seed: String(file.seed ?? '') });
  const [result, setResult] = useResult(key, undefined);
  const job = useJob(setResult);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    job.start(async (harness) => {
      const settings = { ...harness, ...readRun(speaker, draft, DEFAULT_FIGHTS.simulate) };
      const { encounter } = readEncounter(file);
      return { file, simulation: await simulate(rulesetOf(file.ruleset), { encounter }, settings) };
    });
  };
  return (
    <>
      <form className="card stack" onSubmit={submit}>
        <p className="muted">
          {speaker.say([
            '¿Es justo este combate? Las tácticas lo juegan miles de veces, con las mismas reglas que la mesa.',
            'Is this fight fair? The tactics play it thousands of times, by the same rules as the table.',
          ])}
        </p>
        <div className="fields lab-form">
          <RunControls
            speaker={speaker}
            draft={draft}
            usualFights={DEFAULT_FIGHTS.simulate}
            onChange={setDraft}
          />
          <Button type="submit" look="primary" icon={Dices}>
            {speaker.say(['Calcular', 'Run'])}
          </Button>
        </div>
        <JobStatus speaker={speaker} job={job} />
      </form>
      {result && !playTheSame(result.file, file) && <Outdated speaker={speaker} />}
      {result && result.simulation.fights > 0 && <Results speaker={speaker} {...result} />}
    </>
  );
}
