import { MoveRight } from 'lucide-react';
import type { CSSProperties } from 'react';
import { find, type State, teamsOf } from '../../../engine/index.js';
import { capitalised, describeTarget, signed } from '../../../text/index.js';
import { shortNames } from '../../map/tokens/names.js';
import { useSpeaker } from '../../speaker.js';
import { TeamMark, teamClass } from '../../ui/teams.js';
import { DieFace } from './DieFace.js';
import type { Change, Moment } from './moments.js';

export function Points({ amount, heals, stuns }: Change) {
  const look = amount === 0 ? 'none' : heals ? 'heals' : stuns ? 'stuns' : 'hurts';
  return <b className={`roll-points ${look}`}>{amount && signed(heals ? amount : -amount)}</b>;
}

export function Card({ moment, state, style }: { moment: Moment; state: State; style?: CSSProperties }) {
  const { by, target, aim, roller = by, label, dice, sum, against, verdict, tone, change, out } = moment;
  const speaker = useSpeaker(state);
  const teamOf = (id: string) => Math.max(0, teamsOf(state).indexOf(find(state, id)?.profile.team ?? ''));
  const { combatants } = state;
  const short = shortNames(combatants.map(({ profile }) => profile.name));
  // Short, so that the number which tells copies apart is not cut off.
  const nameOf = (id: string) => short[combatants.findIndex((each) => each.id === id)] ?? id;
  const named = (id: string, name = nameOf(id)) => (
    <span>
      <TeamMark index={teamOf(id)} />
      <span className="clip">{name}</span>
    </span>
  );
  const added = sum === undefined ? 0 : dice.reduce((rest, { face }) => rest - face, sum);
  return (
    <div className={`roll-card roll-${tone}`} style={style}>
      <div className="roll-who">
        {label && <span className="clip">{capitalised(label)}</span>}
        {by && named(by)}
        {by && target && <MoveRight />}
        {target && named(target, aim && describeTarget(speaker, { target, aim }))}
      </div>
      <div className="roll-what">
        {dice.length > 0 && (
          <span className={`roll-dice ${roller ? teamClass(teamOf(roller)) : ''}`}>
            {dice.map((die, index) => (
              <DieFace key={index} {...die} />
            ))}
          </span>
        )}
        {dice.length > 0 && added !== 0 && <span className="roll-added">{signed(added)}</span>}
        {sum !== undefined && (
          <span className="roll-sum">
            <b>{speaker.number(sum)}</b>
            {against !== undefined && speaker.say(['contra {n}', 'against {n}'], { n: against })}
          </span>
        )}
        <span className="roll-verdict">
          <b>{speaker.say(verdict)}</b>
          {out && <span>{speaker.say(out)}</span>}
        </span>
        {change && <Points {...change} />}
      </div>
    </div>
  );
}
