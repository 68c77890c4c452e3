import { useMemo } from 'react';
import type { Campaign } from '../../../host/index.js';
import type { OpenDocument } from '../../data/documents/open-document.js';
import { useDocument } from '../../data/documents/useDocument.js';
import { type CampaignDraft, problemsIn, rulesetOfCampaign } from '../../sheets/campaign-draft.js';
import { rulesSoFar } from '../../sheets/draft.js';
import { useSpeaker } from '../../speaker.js';
import { withChanges } from '../../ui/fields/form.js';

/** A campaign being edited, and what every part of its screen needs of it. */
export function useCampaign(document: OpenDocument<CampaignDraft>, stored: Campaign) {
  const speaker = useSpeaker(stored.file.ruleset);
  const { draft, saving, edit } = useDocument(speaker, document);
  const ruleset = useMemo(() => rulesetOfCampaign(draft), [draft]);
  const rules = useMemo(() => rulesSoFar(ruleset, draft.houseRules), [ruleset, draft]);
  const problems = useMemo(() => problemsIn(draft), [draft]);
  const change = (changes: Partial<CampaignDraft>, notice?: string) =>
    edit((current) => withChanges(current, changes), notice);
  return { id: stored.id, stored, document, speaker, draft, saving, ruleset, rules, problems, edit, change };
}

export type CampaignEditing = ReturnType<typeof useCampaign>;
