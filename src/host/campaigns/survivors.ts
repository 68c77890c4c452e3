/** Outside a campaign there is no party to go back to, so figures go straight from a fight to the next one's sheets. */

import { withKeys } from '../../collections/records.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, present, type State, writtenNameOf } from '../../engine/core/state.js';
import { plainly, type WrittenCombatant, writtenAnswers } from '../../engine/sheets/entrants.js';
import { type CommonRules, withDefaults } from '../../engine/sheets/house-rules.js';
import { fitToFight, overTemplate } from '../../formats/campaigns/wear.js';
import { Reader } from '../../formats/reading/reader.js';
import type { Data } from '../../schema/data.js';
import { counterpart, figureSetOf, withFigures, within, writtenFigureSet } from './figures.js';
import { isCounter } from './ledger.js';

/** The players' team, whether it won or lost, and with its fallen characters. */
export function partyOf(state: State, players: readonly string[]): Combatant[] {
  const own = present(state).filter(({ profile }) => players.includes(profile.team));
  const hasPlayers = own.some(({ profile }) => profile.control === 'person');
  return own.filter(({ hp, profile }) => hp > 0 || profile.control === 'person' || !hasPlayers);
}

/** All who may go on: the party, and whoever else is standing or played by a person. */
export function survivorsOf(state: State, players: readonly string[]): Combatant[] {
  const party = partyOf(state, players);
  return present(state).filter(
    (one) => one.hp > 0 || one.profile.control === 'person' || party.includes(one),
  );
}

/** A sheet is a survivor's if it has its name, in the team that it joins. Never by an id: two files can share one. */
export const isPreparedFor = (line: WrittenCombatant, one: Combatant, team = one.profile.team): boolean =>
  plainly(line.team ?? '') === plainly(team) &&
  plainly(String(line.name ?? line.id ?? line.from ?? '')) === plainly(writtenNameOf(one));

/** A combatant as the next fight finds it: the same id and sheet, as worn as it is. */
export function survivorOf(ruleset: Ruleset, combatant: Combatant, rules?: CommonRules): WrittenCombatant {
  const { team, tactic, control, dice, notes, standing, morale, portrait, icon, size, written } =
    combatant.profile;
  const name = writtenNameOf(combatant);
  const kept = {
    id: combatant.id,
    name,
    team,
    ...written,
    tactic,
    control,
    dice,
    morale,
    portrait,
    icon,
    size,
  };
  const given: Data = { ...kept, ...writtenAnswers(ruleset, standing), notes: notes || undefined };
  const sheet = withKeys(given, (_, value) => value !== undefined);
  return fitToFight(ruleset, withFigures(sheet, figureSetOf(ruleset, combatant).figures), rules);
}

/** The sheet that was prepared for it, which may be half typed, as worn as it is. */
export function onPreparedSheet(
  ruleset: Ruleset,
  line: WrittenCombatant,
  combatant: Combatant,
  rules = withDefaults(ruleset.ruleFields),
): WrittenCombatant {
  const { from, ...typed } = overTemplate(ruleset, line);
  const read = new Reader(ruleset.id).values(ruleset.sheetFields, typed, []);
  const [used, ready] = [figureSetOf(ruleset, combatant), writtenFigureSet(ruleset, rules, read)];
  const figures = used.figures.flatMap((figure) => {
    const there = isCounter(figure.keys) ? figure : counterpart(figure.keys, used, ready);
    return there ? { keys: there.keys, value: within(figure, there.max || undefined) } : [];
  });
  const { control, dice } = combatant.profile;
  // Without `control`, its player's phone would not follow it.
  const played = control === 'person' && { control, dice };
  const isUnread = (key: string) => key in ruleset.sheetFields && !(key in read);
  const unread = withKeys(typed, isUnread);
  const others = withKeys(typed, (key) => !isUnread(key));
  const prepared = { ...others, name: line.name ?? line.id ?? from, ...read, ...played };
  return { ...fitToFight(ruleset, withFigures(prepared, figures), rules), ...unread };
}
