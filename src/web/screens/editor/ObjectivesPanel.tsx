import './objectives.css';
import { Flag, Hourglass, Swords, Trash2 } from 'lucide-react';
import { MAX_OBJECTIVES, numberedName, OBJECTIVE_FIELDS, type Objective } from '../../../engine/index.js';
import { mapIn } from '../../../formats/index.js';
import { COMBATANT, type Field, required } from '../../../schema/index.js';
import type { Point } from '../../../space/index.js';
import type { Phrase } from '../../../text/index.js';
import { Goals } from '../../map/Goals.js';
import { MapCanvas } from '../../map/MapCanvas.js';
import { type DraftCombatant, idsOf, nameOf } from '../../sheets/draft.js';
import { pointOf } from '../../sheets/placing.js';
import { Button } from '../../ui/Button.js';
import { FieldInput } from '../../ui/FieldInput.js';
import { problemsUnder, withChanges } from '../../ui/fields/form.js';
import { Select } from '../../ui/fields/scalars.js';
import { Problems } from '../../ui/Problems.js';
import { goalsIn, tokensOf } from './tokens.js';
import type { Editing } from './useEditing.js';

const LABELS = {
  survive: ['Gana si aguanta hasta el final del asalto', 'Wins by lasting until the end of round'],
  reach: ['Gana al llegar todos a', 'Wins when all of it reaches'],
  within: ['A cuántos metros', 'Within how many metres'],
} as const satisfies Record<string, Phrase>;

const HELP = { reach: ['X e Y, en metros.', 'X and Y, in metres.'] } as const;

const rosterOf = ({ entries }: Editing) =>
  entries.flatMap((entry) =>
    idsOf(entry).map((id, copy, all) => ({
      id,
      name: all.length > 1 ? numberedName(nameOf(entry), copy + 1) : nameOf(entry),
      team: entry.team,
    })),
  );

interface ObjectiveFormProps {
  readonly editing: Editing;
  readonly objective: Objective;
  readonly index: number;
}

function ObjectiveForm({ editing, objective, index }: ObjectiveFormProps) {
  const { speaker, teams, draft, problems, rules } = editing;
  const { objectives = [] } = draft;
  const own = problemsUnder(problems, ['objectives', index]);
  const form = {
    speaker,
    problems: own,
    help: HELP,
    placeholderAt: ([key]: readonly unknown[]) => (key === 'within' ? rules.reach : undefined),
  };
  // A goal that is emptied stays as a blank, so that the form still knows which kind it is.
  const props = (key: keyof Objective, field: Field, label: string) => ({
    form,
    field,
    label,
    path: [key],
    value: objective[key],
    onChange: (value: unknown) =>
      editing.change({
        objectives: objectives.with(
          index,
          withChanges(objective, { [key]: value ?? (key === 'within' ? undefined : '') }),
        ),
      }),
  });
  const typed = (key: keyof typeof LABELS) => (
    <FieldInput {...props(key, OBJECTIVE_FIELDS[key], speaker.say(LABELS[key]))} />
  );
  const remove = () =>
    editing.change(
      { objectives: objectives.length > 1 ? objectives.toSpliced(index, 1) : undefined },
      speaker.say(['Has quitado un objetivo.', 'You removed an objective.']),
    );
  return (
    <li className="objective-form">
      <Select
        {...props('team', required(COMBATANT), speaker.term('keys', 'team'))}
        choices={teams.map((team) => [team, team])}
      />
      {'survive' in objective && typed('survive')}
      {'defeat' in objective && (
        <Select
          {...props('defeat', required(COMBATANT), speaker.say(['Gana al derrotar a', 'Wins by defeating']))}
          choices={rosterOf(editing).flatMap(({ id, name, team }) =>
            team === objective.team ? [] : [[id, name] as const],
          )}
        />
      )}
      {'reach' in objective && typed('reach')}
      {'reach' in objective && typed('within')}
      <Button
        look="quiet"
        icon={Trash2}
        label={speaker.say(['Quitar el objetivo', 'Remove the objective'])}
        onClick={remove}
      />
      <Problems problems={own.filter(({ path }) => path?.length === 0)} />
    </li>
  );
}

function GoalsMap({ editing }: { editing: Editing }) {
  const { speaker, entries, teams, draft, rules } = editing;
  const { objectives = [] } = draft;
  const goals = goalsIn(draft);
  const last = goals.findLastIndex(({ reach }) => reach);
  if (last < 0) return null;
  const place = (index: number, reach: Point) =>
    editing.change({ objectives: objectives.map((each, at) => (at === index ? { ...each, reach } : each)) });
  const flags = goals.map(({ team, reach }) => ({ name: speaker.say(['Meta', 'Goal']), team, at: reach }));
  const tokens = [
    ...tokensOf(entries, editing).map((token) => ({ ...token, id: `entry ${token.id}`, fixed: true })),
    ...tokensOf(flags, editing),
  ];
  return (
    <>
      <p className="muted">
        {speaker.say(['Arrastra la meta, o toca su sitio.', 'Drag the goal, or tap its place.'])}
      </p>
      <div className="editor-map">
        <MapCanvas
          map={mapIn(draft.map)}
          tokens={tokens}
          onMove={(id, at) => place(Number(id), at)}
          onPick={(at) => place(last, at)}
        >
          {(on) => <Goals on={on} objectives={goals} teams={teams} rules={rules} />}
        </MapCanvas>
      </div>
    </>
  );
}

/** G11: other ways for a team to win: by surviving, felling someone or reaching a place. */
export function ObjectivesPanel({ editing }: { editing: Editing }) {
  const { speaker, draft, teams, entries, mapped } = editing;
  const { objectives = [] } = draft;
  const [team = ''] = teams;
  const foe = rosterOf(editing).find((each) => each.team !== team);
  // Someone's starting place has footing on any map; one who starts in sight gives nothing away.
  const isOnShow = (entry: DraftCombatant) => entry.team !== team && !entry.hidden && !entry.arrives;
  const beyond = pointOf(entries.findLast(isOnShow) ?? {}) ?? [10, 0];
  const isFull = objectives.length >= MAX_OBJECTIVES;
  const add = (goal: Omit<Objective, 'team'>) => () =>
    editing.change({ objectives: [...objectives, { team, ...goal }] });
  return (
    <>
      <p className="muted">
        {speaker.say([
          'Otras formas de ganar, además de quedar en pie. Decide la primera que se cumpla, y los jugadores solo ven las de su bando. La sorpresa, los refuerzos y la moral se ponen en cada ficha.',
          "Other ways to win, besides being left standing. The first that holds decides, and players see only their own team's. Surprise, reinforcements and morale are set on each sheet.",
        ])}
      </p>
      <ol className="objective-forms">
        {objectives.map((objective, index) => (
          <ObjectiveForm key={index} editing={editing} objective={objective} index={index} />
        ))}
      </ol>
      <div className="row">
        <Button icon={Hourglass} disabled={isFull} onClick={add({ survive: 3 })}>
          {speaker.say(['Aguantar', 'Survive'])}
        </Button>
        <Button icon={Swords} disabled={isFull || !foe} onClick={add({ defeat: foe?.id })}>
          {speaker.say(['Derrotar a alguien', 'Defeat someone'])}
        </Button>
        <Button icon={Flag} disabled={isFull || !mapped} onClick={add({ reach: [beyond[0], beyond[1]] })}>
          {speaker.say(
            mapped
              ? ['Llegar a un sitio', 'Reach a place']
              : ['Llegar a un sitio (con mapa)', 'Reach a place (needs a map)'],
          )}
        </Button>
      </div>
      {mapped && <GoalsMap editing={editing} />}
    </>
  );
}
