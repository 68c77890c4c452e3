import { lazy } from 'react';
import type { SeatCampaign } from '../../../host/index.js';
import { DiaryPages } from '../../recap/DiaryPages.js';
import { justShared } from './just-shared.js';

const SharedStory = lazy(() => import('../../recap/SharedStory.js'));

export default function DiaryTab({ campaign: { diary } }: { campaign: SeatCampaign }) {
  return (
    diary && (
      <DiaryPages diary={diary} first={justShared(diary)}>
        {({ fight, print }) => <SharedStory fight={fight} print={print} />}
      </DiaryPages>
    )
  );
}
