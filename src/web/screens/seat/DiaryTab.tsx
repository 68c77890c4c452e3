import { lazy } from 'react';
import type { SeatCampaign } from '../../../host/index.js';
import { DiaryPages } from '../../recap/DiaryPages.js';
import { useSpeaker } from '../../speaker.js';
import { justShared } from './just-shared.js';

const SharedStory = lazy(() => import('../../recap/SharedStory.js'));

interface Props {
  readonly campaign: SeatCampaign;
  /** There it comes under the sheets, and no entry opens by itself. */
  readonly isInFight?: boolean;
}

export default function DiaryTab({ campaign: { diary }, isInFight }: Props) {
  const speaker = useSpeaker();
  const title = speaker.say(['Diario', 'Diary']);
  return (
    diary && (
      <>
        {isInFight ? <h2>{title}</h2> : <h1 className="unseen">{title}</h1>}
        <DiaryPages diary={diary} first={isInFight ? undefined : justShared(diary)}>
          {({ fight, print }) => <SharedStory fight={fight} print={print} />}
        </DiaryPages>
      </>
    )
  );
}
