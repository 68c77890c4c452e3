import { campaignsIn } from '../../../host/campaigns/listing.js';
import type { Operations } from '../../../host/client.js';
import type { Store } from '../../../host/storage/store.js';
import { type Language, languageOf } from '../../../text/language.js';

/** What the table answers, written in by `scripts/editions.mjs`. */
declare const BUILT_EXAMPLES: Record<
  Language,
  { [Name in 'listExamples' | 'listExampleCampaigns']: Awaited<ReturnType<Operations[Name]>> }
>;

const examplesIn = (lang: string) => BUILT_EXAMPLES[languageOf(lang)];

/** The operations that Home asks for, answered without the table. */
export const listingsOf = (store: Store): Partial<Operations> => ({
  listDocuments: ({ shelf }) => store.listDocuments(shelf),
  listCampaigns: () => campaignsIn(store),
  listExamples: async ({ lang }) => examplesIn(lang).listExamples,
  listExampleCampaigns: async ({ lang }) => examplesIn(lang).listExampleCampaigns,
});
