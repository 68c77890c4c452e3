import { client } from '../data/client.js';
import { seatTokenHere } from '../data/pictures/usePicture.js';
import { useData } from '../data/useData.js';
import Replay from '../fight/replay/Replay.js';
import { useSpeaker } from '../speaker.js';
import { Fitted } from '../ui/Fitted.js';
import { Problems } from '../ui/Problems.js';
import { RecapCard } from './RecapCard.js';

interface Props {
  readonly fight: string;
  /** It is read again when this changes. */
  readonly print: string;
  readonly isTelevision?: boolean;
}

/** A shared story on a phone or the television: the replay, and the recap. */
export default function SharedStory({ fight, print, isTelevision }: Props) {
  const speaker = useSpeaker();
  const { data, problems } = useData(() => client.readStory(seatTokenHere() ?? '', fight), [fight, print]);
  if (!data)
    return problems ? (
      <Problems problems={problems} />
    ) : (
      <p className="muted">{speaker.say(['Cargando…', 'Loading…'])}</p>
    );
  const { reel, recap } = data;
  const card = <RecapCard recap={recap} isBrief={isTelevision} />;
  return (
    <div className="shared-story">
      {reel && <Replay reel={reel} isUnattended={isTelevision} />}
      {isTelevision ? <Fitted className="television-recap">{card}</Fitted> : card}
    </div>
  );
}
