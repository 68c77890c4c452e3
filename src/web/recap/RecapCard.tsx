import './recap.css';
import { describeRecap, describeResult, type Recap } from '../../host/index.js';
import { useSpeaker } from '../speaker.js';
import { Avatar } from '../ui/icons/Avatar.js';
import { teamClass } from '../ui/teams.js';

const LONGEST_NAME = 32;

export const teamsIn = ({ cast }: Recap): string[] => [...new Set(cast.map(({ team }) => team))];

/** For where there is no scrolling. It keeps its end, where a copy's number is. */
export function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME
    ? letters.toSpliced(LONGEST_NAME - 5, letters.length - LONGEST_NAME + 1, '…').join('')
    : name;
}

/** The result, and what the fight will be remembered for. */
export function RecapCard({ recap, isBrief }: { recap: Recap; isBrief?: boolean }) {
  const speaker = useSpeaker();
  const teams = teamsIn(recap);
  return (
    <section className="recap" aria-label={speaker.say(['Resumen', 'Recap'])}>
      <p className="recap-result">{describeResult(speaker, recap)}</p>
      {describeRecap(speaker, recap, isBrief ? shortened : undefined).map(({ title, text, who }) => (
        <div key={title} className={who && teamClass(teams.indexOf(who.team))}>
          <Avatar of={who ?? {}} />
          <p>
            <b>{title}</b> {text}
          </p>
        </div>
      ))}
    </section>
  );
}
