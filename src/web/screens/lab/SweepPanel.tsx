import { Dices } from 'lucide-react';
import { type SubmitEvent, useMemo } from 'react';
import { playersOf } from '../../../engine/index.js';
import { readEncounter } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import {
  balance,
  balanceLineUp,
  DEFAULT_FIGHTS,
  describeKnob,
  describeSetting,
  HOUSE_RULES,
  PERCENT,
  type Subject,
  subjectsOf,
  sweep,
  usefulKnobs,
  usualValues,
  type Value,
} from '../../../lab/index.js';
import type { Speaker } from '../../../text/index.js';
import { JobStatus, useJob } from '../../simulation/job.js';
import { keptByKey } from '../../simulation/kept.js';
import { Button } from '../../ui/Button.js';
import type { Findings } from './findings.js';
import { Control, RunControls, readRun, readTyped } from './form.js';
import { SweepResults } from './SweepResults.js';
import type { Source } from './source.js';

const USUAL_GOAL = 70;

function subjectName(speaker: Speaker, { kind, id, name }: Subject): string {
  if (kind === 'rules') return speaker.termOrId('keys', id);
  return kind === 'team' ? speaker.say(['Todo el bando {name}', 'All of team {name}'], { name }) : name;
}

const keyOf = ({ kind, id }: Subject) => `${kind} ${id}`;

/** As they could be typed. */
function valuesHint(speaker: Speaker, values: readonly Value[]): string {
  const [first, second] = values;
  if (typeof first !== 'number') return values.map((value) => describeSetting(speaker, value)).join(', ');
  const step = Math.round(Number(second) - first);
  return `${first}..${values.at(-1)}${step > 1 ? `:${step}` : ''}`;
}

const BLANK = { subject: '', keys: 'count', values: '', team: '', goal: '', fights: '', seed: '' };
const useDraft = keptByKey<typeof BLANK>();
const useFindings = keptByKey<Findings | undefined>();

/** Sweeps one knob, or with `seeks` looks for what gives a chance: by default, among the enemies' numbers and figures. */
export function SweepPanel({ speaker, source, seeks }: { speaker: Speaker; source: Source; seeks: boolean }) {
  const { file } = source;
  const ruleset = rulesetOf(file.ruleset);
  const place = `${source.key} ${seeks}`;
  const [draft, setDraft] = useDraft(place, { ...BLANK, seed: String(file.seed ?? '') });
  const [findings, setFindings] = useFindings(place, undefined);
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const subjects = useMemo(() => subjectsOf(file), [file]);
  const teams = subjects.filter(({ kind }) => kind === 'team');
  const subject = subjects.find((each) => keyOf(each) === draft.subject) ?? teams.at(-1) ?? HOUSE_RULES;
  const players = useMemo(() => playersOf(readEncounter(source.written).encounter), [source]);
  const team = teams.find(({ id }) => id === draft.team)?.id ?? players[0] ?? '';
  const isAutomatic = seeks && keyOf(subject) !== draft.subject;
  const knobs = useMemo(() => usefulKnobs(ruleset, file, subject), [ruleset, file, subject]);
  const knob = knobs.find(({ keys }) => keys.join('.') === draft.keys) ?? knobs[0];
  const usual = useMemo(
    () => (knob ? usualValues(ruleset, file, knob, seeks) : []),
    [ruleset, file, knob, seeks],
  );
  const goalLabel = speaker.say(['Debe ganar el (%)', 'Should win (%)']);
  const job = useJob(setFindings);

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    if (!knob) return;
    job.start(async (harness): Promise<Findings> => {
      const settings = { ...harness, ...readRun(speaker, draft, DEFAULT_FIGHTS.sweep) };
      const plan = { knob, label: describeKnob(speaker, knob), values: draft.values.trim() || usual };
      const asked = { measured: source, team };
      if (!seeks) return { ...asked, knob, found: await sweep(ruleset, file, plan, settings) };
      const chance = (readTyped(PERCENT, draft.goal.replace('%', ''), goalLabel) ?? USUAL_GOAL) / 100;
      const goal = { team, chance };
      if (isAutomatic)
        return { ...asked, found: await balanceLineUp(ruleset, file, players, goal, settings) };
      return { ...asked, knob, found: await balance(ruleset, file, { ...plan, ...goal }, settings) };
    });
  };
  return (
    <>
      <form className="card stack" onSubmit={submit}>
        <p className="muted">
          {speaker.say(
            seeks
              ? [
                  '¿Cuántos enemigos pongo? Di cuánto debe ganar un bando, y Asalto busca cuántos y cómo de duros.',
                  'How many enemies should there be? Say how often a team should win, and Asalto finds how many, and how tough.',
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
            value={isAutomatic ? '' : keyOf(subject)}
            onChange={(key) => change({ subject: key, values: '' })}
          >
            {seeks && <option value="">{speaker.say(['Que elija Asalto', 'Let Asalto choose'])}</option>}
            {subjects.map((each) => (
              <option key={keyOf(each)} value={keyOf(each)}>
                {subjectName(speaker, each)}
              </option>
            ))}
          </Control>
          {!isAutomatic && (
            <>
              <Control
                label={speaker.say(['Qué variar', 'What to vary'])}
                value={knob?.keys.join('.') ?? ''}
                onChange={(keys) => change({ keys, values: '' })}
              >
                {knobs.map((each) => (
                  <option key={each.keys.join('.')} value={each.keys.join('.')}>
                    {describeKnob(speaker, each)}
                  </option>
                ))}
              </Control>
              <Control
                wide
                label={speaker.say(['Valores', 'Values'])}
                value={draft.values}
                hint={valuesHint(speaker, usual)}
                onChange={(values) => change({ values })}
              />
            </>
          )}
          <Control
            label={speaker.say(['Bando', 'Team'])}
            value={team}
            onChange={(id) => change({ team: id })}
          >
            {teams.map(({ id }) => (
              <option key={id} value={id}>
                {id}
              </option>
            ))}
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
      {findings && <SweepResults speaker={speaker} findings={findings} now={file} />}
    </>
  );
}
