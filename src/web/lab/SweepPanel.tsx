import { Dices, Download } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import type { EncounterFile } from '../../formats/encounter-file.js';
import { rulesetOf } from '../../games/index.js';
import { termOf } from '../../games/texts.js';
import { type Balance, balance, PERCENT } from '../../lab/balance.js';
import { type Knob, knobsOf, pathOf, type Subject, subjectsOf } from '../../lab/knobs.js';
import { type Sweep, sweep, sweepCsv } from '../../lab/sweep.js';
import { sweepTable } from '../../lab/tables.js';
import { DEFAULT_FIGHTS } from '../../lab/trials.js';
import { usualValues } from '../../lab/variation.js';
import { describeBalance, describeNoEffect, describeRun, describeValue } from '../../lab/wording.js';
import type { Speaker } from '../../text/speaker.js';
import { download } from '../api.js';
import { Button } from '../ui/Button.js';
import { SweepChart } from './charts.js';
import { Figures } from './Figures.js';
import { Control, RunControls, readRun, readTyped } from './form.js';
import { JobStatus, useJob } from './job.js';

const USUAL_GOAL = 70;

function subjectName(speaker: Speaker, { kind, id, name }: Subject): string {
  if (kind === 'rules') return speaker.term('keys', id);
  return kind === 'team' ? speaker.say(['Todo el bando {name}', 'All of team {name}'], { name }) : name;
}

const knobName = (speaker: Speaker, { keys }: Knob) =>
  keys.map((key) => speaker.term(termOf(speaker.ruleset, 'keys', key) ? 'keys' : 'values', key)).join(' › ');

function valuesHint(speaker: Speaker, knob: Knob, wide: boolean): string {
  const values = usualValues(knob, wide);
  return knob.field.kind === 'number'
    ? `${values[0]}..${values.at(-1)}`
    : values.map((value) => describeValue(speaker, value)).join(', ');
}

function Results({
  speaker,
  knob,
  found,
  team,
}: {
  speaker: Speaker;
  knob: Knob;
  found: Sweep | Balance;
  team: string;
}) {
  const whose = knob.subject.kind === 'rules' ? '' : ` (${knob.subject.name})`;
  const label = `${knobName(speaker, knob)}${whose}`;
  const goal = 'chance' in found ? found : undefined;
  const idle = describeNoEffect(speaker, found);
  const shown = goal?.team ?? team;
  const title = speaker.say(['Probabilidad de que gane el bando {team}', 'Chance that {team} wins'], {
    team: shown,
  });
  return (
    <div className="lab-results">
      <div className="card stack">
        <h2>{title}</h2>
        {goal && <strong role="status">{describeBalance(speaker, goal, label)}</strong>}
        {idle && <p role="status">{idle}</p>}
        <SweepChart speaker={speaker} sweep={found} team={shown} label={label} goal={goal?.chance} />
        <small>
          {describeRun(speaker, {
            ...found,
            fights: found.points.reduce((sum, { fights }) => sum + fights, 0),
          })}
        </small>
      </div>
      <div className="card stack">
        <Figures title={title} table={sweepTable(speaker, found, shown, knobName(speaker, knob))} />
        <div className="row">
          <Button
            icon={Download}
            onClick={() => download(`${found.vary}.csv`, sweepCsv(speaker, found), 'text/csv')}
          >
            {speaker.say(['Descargar CSV', 'Download CSV'])}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** Sweeps one knob, or with `seeks` looks for the value that gives a chance. */
export function SweepPanel({
  speaker,
  file,
  seeks,
}: {
  speaker: Speaker;
  file: EncounterFile;
  seeks: boolean;
}) {
  const ruleset = rulesetOf(file.ruleset);
  const subjects = subjectsOf(file);
  const teams = subjects.filter(({ kind }) => kind === 'team');
  const [draft, setDraft] = useState({
    subject: subjects.indexOf(teams.at(-1) as Subject),
    keys: 'count',
    values: '',
    team: 0,
    goal: '',
    fights: '',
    seed: String(file.seed ?? ''),
  });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const knobs = knobsOf(ruleset, file, subjects[draft.subject] as Subject);
  const knob = (knobs.find(({ keys }) => keys.join('.') === draft.keys) ?? knobs[0]) as Knob;
  const team = teams[draft.team]?.id ?? '';
  const goalLabel = speaker.say(['Debe ganar el (%)', 'Should win (%)']);
  const job = useJob<{ knob: Knob; found: Sweep | Balance; team: string }>();

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    job.start(async (harness) => {
      const settings = { ...harness, ...readRun(speaker, draft, DEFAULT_FIGHTS.sweep) };
      const variation = { vary: pathOf(knob), values: draft.values.trim() || undefined };
      if (!seeks) return { knob, team, found: await sweep(ruleset, file, variation, settings) };
      const chance = (readTyped(PERCENT, draft.goal.replace('%', ''), goalLabel) ?? USUAL_GOAL) / 100;
      return { knob, team, found: await balance(ruleset, file, { ...variation, team, chance }, settings) };
    });
  };
  const options = (list: readonly Subject[], nameOf: (subject: Subject) => string) =>
    list.map((subject, index) => (
      <option key={`${subject.kind} ${subject.id}`} value={index}>
        {nameOf(subject)}
      </option>
    ));
  return (
    <>
      <form className="card stack" onSubmit={submit}>
        <p className="muted">
          {speaker.say(
            seeks
              ? [
                  '¿Cuántos enemigos pongo? Busca el valor que da a un bando la probabilidad que quieres.',
                  'How many enemies should there be? Find the value that gives a team the chance you want.',
                ]
              : [
                  '¿Cuánto vale un punto más, u otra armadura? Varía un dato y mira cómo cambia la probabilidad de ganar.',
                  'What is one more point worth, or other armour? Vary one figure and see how the chance of winning changes.',
                ],
          )}
        </p>
        <div className="fields lab-form">
          <Control
            label={speaker.say(['De quién', 'Whose'])}
            value={String(draft.subject)}
            onChange={(index) => change({ subject: Number(index), values: '' })}
          >
            {options(subjects, (subject) => subjectName(speaker, subject))}
          </Control>
          <Control
            label={speaker.say(['Qué variar', 'What to vary'])}
            value={knob.keys.join('.')}
            onChange={(keys) => change({ keys, values: '' })}
          >
            {knobs.map((each) => (
              <option key={pathOf(each)} value={each.keys.join('.')}>
                {knobName(speaker, each)}
              </option>
            ))}
          </Control>
          <Control
            wide
            label={speaker.say(['Valores', 'Values'])}
            value={draft.values}
            hint={valuesHint(speaker, knob, seeks)}
            onChange={(values) => change({ values })}
          />
          <Control
            label={speaker.say(['Bando', 'Team'])}
            value={String(draft.team)}
            onChange={(index) => change({ team: Number(index) })}
          >
            {options(teams, ({ name }) => name)}
          </Control>
          {seeks && (
            <Control
              label={goalLabel}
              value={draft.goal}
              hint={String(USUAL_GOAL)}
              onChange={(goal) => change({ goal })}
            />
          )}
          <RunControls speaker={speaker} draft={draft} usualFights={DEFAULT_FIGHTS.sweep} onChange={change} />
          <Button type="submit" look="primary" icon={Dices}>
            {speaker.say(['Calcular', 'Run'])}
          </Button>
        </div>
        <JobStatus speaker={speaker} job={job} />
      </form>
      {job.result && job.result.found.points.length > 0 && <Results speaker={speaker} {...job.result} />}
    </>
  );
}
