import '../../party/campaign.css';
import type { Reach } from '../../../host/index.js';
import { client } from '../../data/client.js';
import { useData } from '../../data/useData.js';
import { SheetCard } from '../../fight/SheetCard.js';
import { isLost, ReachNews } from '../../joining/ReachNews.js';
import { Vitals } from '../../party/Vitals.js';
import { useSpeaker } from '../../speaker.js';
import { Preferences } from '../../ui/Page.js';
import { Problems } from '../../ui/Problems.js';
import { OtherSeat } from './OtherSeat.js';

const REFRESH_MS = 3000;

/** A player's phone while the party is in no fight. */
export default function BetweenFights({ token, reach }: { token: string; reach: Reach }) {
  const speaker = useSpeaker();
  const { data, problems } = useData(() => client.readOwnSheets(token), [token], REFRESH_MS);
  const isGone = problems?.[0]?.code === 'member-gone';
  const members = isGone ? undefined : data?.state;
  return (
    <>
      <header className="bar">
        <b className="clip spacer">{data?.campaign || 'Asalto'}</b>
        <Preferences />
      </header>
      <main className="page between-fights">
        <p className="muted" role="status">
          {(data || problems) && speaker.problem({ code: isGone ? 'member-gone' : 'between-fights' })}
        </p>
        {isLost(reach) ? <ReachNews reach={reach} /> : !isGone && <Problems problems={problems} />}
        {members?.combatants.map((member) => (
          <section key={member.id} className="card stack">
            <h1>{member.profile.name}</h1>
            <Vitals isHealthOnly state={members} member={member} />
            <SheetCard withCounters state={members} combatant={member} />
          </section>
        ))}
        <OtherSeat />
      </main>
    </>
  );
}
