import { abilitiesOf, type CommonRules, type Ruleset, weaponsCarried } from '../../../engine/index.js';
import { rulesetOf } from '../../../games/index.js';
import { speakerFor } from '../../../games/texts.js';
import type { Stored } from '../../../host/index.js';
import { fold, type Language } from '../../../text/index.js';
import { nameOfChoice } from '../../ui/fields/form.js';
import { asDraftCombatant, type DraftCombatant, nameOf, sheetSoFar, spelledOut } from '../draft.js';

export interface LibraryItem {
  readonly ruleset: string;
  readonly combatant: DraftCombatant;
}

/** A combatant as a list shows it. */
export interface ListedSheet extends LibraryItem {
  readonly id: string;
  /** The game master's own, a ready one that a campaign has added, or one of Asalto's. */
  readonly origin: 'library' | 'campaign' | 'asalto';
  readonly name: string;
  /** Missing while the sheet is unfinished. */
  readonly numbers?: string;
  readonly gear: string;
  /** With its ready combatant's picture written in. */
  readonly look: DraftCombatant;
}

const NUMBERS_SHOWN = 4;

/** How a campaign, or a fight, has its sheets listed. */
export interface Listing {
  readonly rules?: CommonRules;
  /** Whether a ready combatant is given by its `from`, to follow the catalogue, rather than spelled out. */
  readonly refers?: boolean;
}

function listed(
  language: Language,
  id: string,
  origin: ListedSheet['origin'],
  item: LibraryItem,
  ruleset = rulesetOf(item.ruleset),
  rules?: CommonRules,
): ListedSheet {
  const speaker = speakerFor(language, item.ruleset);
  const { combatant } = item;
  const { sheet, complete } = sheetSoFar(ruleset, combatant, rules);
  const statistics = speaker.game?.statistics(speaker, { sheet }).slice(0, NUMBERS_SHOWN) ?? [];
  const wounds = Number(combatant.wounds) || 0;
  const health = wounds > 0 ? `${sheet.hp - wounds}/${sheet.hp}` : speaker.number(sheet.hp);
  const numbers = [[speaker.say(['PV', 'HP']), health], ...statistics];
  const look = spelledOut(ruleset, combatant);
  const worn = Object.entries(ruleset.sheetFields).flatMap(([key, field]) => {
    const id = look[key];
    return field.kind === 'named' && typeof id === 'string'
      ? `${speaker.termOrId('keys', key)}: ${nameOfChoice(speaker, field, id)}`
      : [];
  });
  const gear = [
    ...Object.values(speaker.game?.gear?.(speaker, sheet) ?? {}),
    ...[...weaponsCarried(sheet), ...abilitiesOf(sheet)].map((item) => speaker.item(item)),
    ...worn,
  ];
  return {
    ...item,
    id,
    origin,
    look,
    name: nameOf(combatant) || speaker.say(['Sin nombre', 'Unnamed']),
    numbers: complete ? numbers.map((pair) => pair.join('\u00a0')).join(' · ') : undefined,
    gear: gear.filter(Boolean).join(', '),
  };
}

export const listOwnSheets = (
  language: Language,
  stored: readonly Stored<LibraryItem>[] = [],
): ListedSheet[] =>
  stored
    .map(({ id, data }) => listed(language, id, 'library', data))
    .sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));

/** A group's own come first. */
export function readySheets(
  language: Language,
  ruleset: Ruleset,
  { rules, refers }: Listing = {},
): ListedSheet[] {
  const speaker = speakerFor(language, ruleset.id);
  const isOurs = (id: string) => Object.hasOwn(rulesetOf(ruleset.id).templates, id);
  return Object.entries(ruleset.templates)
    .sort(([one], [other]) => Number(isOurs(one)) - Number(isOurs(other)))
    .map(([id, template]) => {
      const line = {
        name: asDraftCombatant({ ...template }).name ?? speaker.termOrId('values', id),
        from: id,
      };
      const item = { ruleset: ruleset.id, combatant: refers ? line : spelledOut(ruleset, line) };
      return listed(
        language,
        `${ruleset.id}/${id}`,
        isOurs(id) ? 'asalto' : 'campaign',
        item,
        ruleset,
        rules,
      );
    });
}

/** Every word typed is in the name, the gear or the notes, whatever the case or accents. */
export function search(sheets: readonly ListedSheet[], query: string): ListedSheet[] {
  const words = query.split(/\s+/).filter(Boolean);
  return sheets.filter(({ name, gear, combatant }) => {
    const texts = [name, gear, String(combatant.notes ?? '')];
    // Folding leaves nothing of an emoji, which is then looked for as it is.
    return words.every((word) =>
      texts.some((text) => (fold(word) ? fold(text).includes(fold(word)) : text.includes(word))),
    );
  });
}
