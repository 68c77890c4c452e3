import { lazy } from 'react';
import type { SeatCampaign } from '../../../host/index.js';
import { DiaryPages } from '../../recap/DiaryPages.js';
import { useSpeaker } from '../../speaker.js';
import { justShared } from './just-shared.js';

const SharedStory = lazy(() => import('../../recap/SharedStory.js'));

export default function DiaryTab({ campaign: { diary } }: { campaign: SeatCampaign }) {
  const speaker = useSpeaker();
  return (
    diary && (
      <>
        <h1 className="unseen">{speaker.say(['Diario', 'Diary'])}</h1>
        <DiaryPages diary={diary} first={justShared(diary)}>
          {({ fight, print }) => <SharedStory fight={fight} print={print} />}
        </DiaryPages>
      </>
    )
  );
}
