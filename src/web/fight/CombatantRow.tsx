import './roster.css';
import { Bot, Dices, EyeOff, ListTodo, Pause, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Combatant, teamsOf } from '../../engine/index.js';
import { gameIdOf, screenRulesOf } from '../../games/screen-rules.js';
import { bodiesOf, describeBody, type FightView, previewsOf } from '../../host/index.js';
import { describeCounters, describePlan } from '../../text/index.js';
import { isUnseenCopy } from '../map/tokens/names.js';
import { useSpeaker } from '../speaker.js';
import { Avatar } from '../ui/icons/Avatar.js';
import { TeamMark, teamClass } from '../ui/teams.js';
import { briefTagsOf } from './brief-tags.js';
import { TIMELINES } from './widgets/timelines.js';

export interface RowProps {
  readonly view: FightView;
  readonly combatant: Combatant;
  /** Small marks to put after its name. */
  marksOf?(combatant: Combatant): ReactNode;
  onSelect?(id: string, row: Element): void;
}

// Made once, so that React passes over them in a crowd.
const ICONS = {
  tactic: <Bot size={13} />,
  dice: <Dices size={13} />,
  hidden: <EyeOff size={12} />,
  plan: <ListTodo size={13} color="var(--plan)" />,
  repeat: <Repeat size={13} color="var(--plan)" />,
  stopped: <Pause size={13} color="var(--bad)" />,
};

const Mark = ({ icon, label }: { icon: keyof typeof ICONS; label: string }) => (
  <span className="mark" role="img" aria-label={label} title={label}>
    {ICONS[icon]}
  </span>
);

function Health({ share, children }: { share: number; children: string }) {
  return (
    <span
      className={share > 1 / 3 ? 'health' : 'health low'}
      style={{ backgroundSize: `${100 * share}% 3px, 100% 3px` }}
    >
      {children}
    </span>
  );
}

/** One combatant: who it is, when it acts, how it and its mount fare, and what is happening to it. */
export function CombatantRow({ view, combatant, marksOf, onSelect }: RowProps) {
  const { state, decision, deciding, master, closed = {} } = view;
  const speaker = useSpeaker(state);
  const { Lead, Track } = TIMELINES[gameIdOf(state.ruleset)];
  const { id, profile, out, hidden } = combatant;
  const team = teamsOf(state).indexOf(profile.team);
  const isClosed = Object.hasOwn(closed, id);
  const [own, ...carriers] = bodiesOf(view, combatant);
  const protection = isClosed || out ? 0 : (screenRulesOf(state.ruleset).bodyOf(combatant)?.protection ?? 0);
  const { conditions, others } = briefTagsOf(speaker, state, combatant);
  const looks = !out && carriers.length > 0 ? previewsOf(state)?.looks?.(combatant) : undefined;
  const isDismounted = looks?.mode === 'foot';
  // Its mount or aircraft is named in the row, so that it is riding goes without saying.
  const riding = looks && looks.figure !== 'wings' && speaker.termOrId('values', looks.mode);
  const isUnseen = master && !out && !hidden && isUnseenCopy(profile.name);
  const notes = [
    ...(isUnseen ? [speaker.say(['aún no lo han visto', 'not yet seen'])] : []),
    ...(isDismounted ? [speaker.term('values', 'foot')] : []),
    ...others.filter((tag) => tag !== riding),
    ...(out ? [] : describeCounters(speaker, combatant)),
  ];
  const plan = view.plans?.[id];
  const Box = onSelect ? 'button' : 'div';
  return (
    <Box
      className={`member roster-row ${teamClass(team)} ${out ? 'out' : ''}`}
      aria-current={(decision?.by ?? deciding) === id || undefined}
      onClick={({ currentTarget }) => onSelect?.(id, currentTarget)}
    >
      {Lead && (
        <span className="row-lead">
          {!out && <Lead state={state} combatant={combatant} decision={decision} />}
        </span>
      )}
      <span className="row-face" role="img" aria-label={profile.team}>
        <Avatar of={profile} />
        <TeamMark index={team} />
      </span>
      <span className="row-name">
        <b>{profile.name}</b>
        {hidden && !out && <span className="mark">{ICONS.hidden}</span>}
        {master && profile.control === 'tactic' && !plan && (
          <Mark icon="tactic" label={speaker.term('values', 'tactic')} />
        )}
        {master && profile.dice === 'real' && (
          <Mark icon="dice" label={speaker.say(['Dados reales', 'Real dice'])} />
        )}
        {plan && (
          <Mark
            icon={plan.stopped ? 'stopped' : plan.repeat ? 'repeat' : 'plan'}
            label={`${plan.stopped ? speaker.say(['Plan parado', 'Plan stopped']) : 'Plan'}: ${describePlan(speaker, id, plan)}`}
          />
        )}
        {marksOf?.(combatant)}
      </span>
      <span className="row-health">
        {protection > 0 && (
          <span className="shield" title={speaker.term('keys', 'protection')}>
            {protection}
          </span>
        )}
        {!(isClosed && out) && <Health share={own.share}>{own.describe(speaker)}</Health>}
      </span>
      <span className="row-more">
        <span className="row-notes">
          {!out &&
            carriers.map((body) => (
              <Health key={body.aim} share={body.share}>
                {describeBody(speaker, combatant, body)}
              </Health>
            ))}
          {conditions.map((condition) => (
            <span key={condition} className="condition">
              {condition}
            </span>
          ))}
          {notes.join(' · ')}
        </span>
        {!out && Track && <Track state={state} combatant={combatant} decision={decision} />}
      </span>
    </Box>
  );
}
