/** A campaign while it is being written: any value may be half typed. */

import { freeId, idFromName, type Ruleset } from '../../engine/index.js';
import {
  byReference,
  itemsIn,
  type PlayerRecord,
  Reader,
  readCampaign,
  rulesetWith,
} from '../../formats/index.js';
import { rulesetOf } from '../../games/index.js';
import { type Data, keysOf, type Problem } from '../../schema/index.js';
import type { Speaker } from '../../text/index.js';
import { problemsOf } from '../data/problems.js';
import { withChanges } from '../ui/fields/form.js';
import { type DraftCombatant, nameOf, portable } from './draft.js';

export interface CampaignDraft {
  readonly ruleset: string;
  readonly name?: string;
  readonly notes?: string;
  readonly houseRules?: Data;
  readonly catalogue?: Readonly<Partial<Record<string, readonly Data[]>>>;
  readonly party?: readonly DraftCombatant[];
  readonly players?: readonly PlayerRecord[];
}

export function problemsIn(draft: CampaignDraft): readonly Problem[] {
  try {
    readCampaign(draft);
    return [];
  } catch (error) {
    return problemsOf(error);
  }
}

/** Its game, with as much of its catalogue as can be read. */
export const rulesetOfCampaign = ({ ruleset, catalogue }: CampaignDraft): Ruleset =>
  rulesetWith(rulesetOf(ruleset), catalogue);

export const sectionOf = ({ catalogue }: CampaignDraft, section: string): readonly Data[] =>
  catalogue?.[section] ?? [];

function withSection(draft: CampaignDraft, section: string, items: readonly Data[]): CampaignDraft {
  const catalogue = withChanges(draft.catalogue ?? {}, { [section]: items.length > 0 ? items : undefined });
  return withChanges(draft, { catalogue: keysOf(catalogue).length > 0 ? catalogue : undefined });
}

/** Each replaces the one with its id, or is added. */
export function withItems(draft: CampaignDraft, section: string, items: readonly Data[]): CampaignDraft {
  const all = new Map([...sectionOf(draft, section), ...items].map((item) => [item.id, item]));
  return withSection(draft, section, [...all.values()]);
}

/** Each is laid over the one with its id, key by key, or is added. */
export function withItemsChanged(
  draft: CampaignDraft,
  section: string,
  items: readonly Data[],
): CampaignDraft {
  const earlier = new Map(sectionOf(draft, section).map((item) => [item.id, item]));
  return withItems(
    draft,
    section,
    items.map((item) => ({ ...earlier.get(item.id), ...item })),
  );
}

export const withoutItem = (section: string, id: string) => (draft: CampaignDraft) =>
  withSection(
    draft,
    section,
    sectionOf(draft, section).filter((item) => item.id !== id),
  );

/** One of Asalto's that the group has only marked as known. */
export const isOnlyMarked = ({ ruleset }: CampaignDraft, section: string, item: Data): boolean =>
  Object.hasOwn(itemsIn(rulesetOf(ruleset), section), String(item.id)) &&
  Object.keys(item).every((key) => key === 'id' || key === 'known');

/** With these items marked as known to the players, or not. */
export const withKnown =
  (section: string, ids: readonly string[], isKnown: boolean) => (draft: CampaignDraft) => {
    const marked = withItemsChanged(
      draft,
      section,
      ids.map((id) => ({ id, known: isKnown || undefined })),
    );
    const items = sectionOf(marked, section).map((item) => withChanges(item, {}));
    return withSection(
      draft,
      section,
      items.filter((item) => item.known || !isOnlyMarked(draft, section, item)),
    );
  };

/** One that is no spelling of an id in use, so that a new item never replaces another. */
export function newItemId(draft: CampaignDraft, section: string, name: string): string {
  const ids = Object.keys(itemsIn(rulesetOfCampaign(draft), section));
  const reader = new Reader(draft.ruleset);
  return freeId(idFromName(name), (id) => reader.match(id, 'values', ids) !== undefined);
}

/** A sheet whose gear, where it is simply that ruleset's, now follows the campaign's catalogue. */
export const adopted = <T extends object>(ruleset: Ruleset, sheet: T): T =>
  byReference(ruleset.sheetFields, sheet);

/** Links and fights outlive a member, so the ids that are `reserved` stay taken. */
export function newMember(
  speaker: Speaker,
  { party = [] }: CampaignDraft,
  sheet: DraftCombatant,
  reserved: readonly string[],
): DraftCombatant {
  const isTaken = (id: string) => reserved.includes(id) || party.some((member) => member.id === id);
  return {
    id: freeId(idFromName(nameOf(sheet)), isTaken),
    ...portable(sheet),
    team: party[0]?.team ?? sheet.team ?? speaker.say(['Héroes', 'Heroes']),
    control: 'person',
  };
}

export const withMember = (draft: CampaignDraft, member: DraftCombatant): CampaignDraft => ({
  ...draft,
  party: [...(draft.party ?? []), member],
});

export function withReady(draft: CampaignDraft, sheet: DraftCombatant): CampaignDraft {
  const ready = withChanges(portable(sheet), { control: undefined, wounds: undefined });
  return withItems(draft, 'combatants', [{ id: newItemId(draft, 'combatants', nameOf(sheet)), ...ready }]);
}
