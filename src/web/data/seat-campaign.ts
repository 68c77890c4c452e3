/** The campaign of the seat that this page follows, in a fight or between fights. */

import type { CampaignCommand, SeatCampaign } from '../../host/index.js';
import type { Problem } from '../../schema/index.js';
import { route } from '../routing.js';
import { client } from './client.js';
import { Observable, useObservable } from './observable.js';

interface CampaignNews {
  readonly token?: string;
  readonly campaign?: SeatCampaign;
  /** Why it cannot be shown. */
  readonly problems?: readonly Problem[];
}

export const campaignNews = new Observable<CampaignNews>({});

const tokenHere = () => route.get()[1] ?? '';

export function useSeatCampaign(): CampaignNews {
  const news = useObservable(campaignNews);
  return news.token === tokenHere() ? news : {};
}

/** It resolves once the result is shown, or rejects with an `InputError`. */
export const tellCampaign = (command: CampaignCommand): Promise<void> =>
  client.tellCampaign(tokenHere(), command);
