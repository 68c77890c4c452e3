/** What lasts of a member from one fight to the next. */
import { shotsLeft, spareLeft } from '../../engine/combat/ammunition.js';
import { maxStun, stunLeft } from '../../engine/combat/stun.js';
import { startState } from '../../engine/core/replay.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { type Combatant, find, who } from '../../engine/core/state.js';
import type { Fight } from '../../engine/history/fight.js';
import { entrantOf } from '../../engine/sheets/entrants.js';
import { weaponOf, weaponsCarried } from '../../engine/sheets/weapons.js';
import { byReference } from '../../formats/campaigns/references.js';
import {
  type CampaignSetting,
  type Member,
  openCampaign,
  readGame,
  readSetting,
} from '../../formats/campaigns/setting.js';
import { type Data, isData, Reader, recordsIn } from '../../formats/reading/reader.js';
import { RULESETS } from '../../games/index.js';
import type { KeptCampaign, PartyChange } from './types.js';

type File = KeptCampaign['file'];

/** By their keys, as JSON. */
type Figures = Map<string, number | undefined>;

/** A stored campaign with everything looked up; it is refused while any of it is half typed. */
export function settingOf(file: File): CampaignSetting & { readonly party: readonly Member[] } {
  const reader = new Reader();
  const campaign = openCampaign(reader, file, []);
  const { party = [], ...setting } = readSetting(
    reader,
    readGame(reader, RULESETS, file, [campaign]),
    campaign,
  );
  reader.finish();
  return { ...setting, party };
}

/** Members as a fight would begin with them. */
function stateOf({ ruleset, rules }: CampaignSetting, members: readonly Member[]) {
  const entrants = members.map((member) => entrantOf(ruleset, member, rules));
  return startState(ruleset, { ruleset: ruleset.id, rules, entrants });
}

const weaponId = ({ id, name }: Data, index: number) =>
  weaponOf({ id: id?.toString(), name: name?.toString(), damage: '0' }, index).id;

function figuresOf(ruleset: Ruleset, combatant: Combatant): Figures {
  const figures: Figures = new Map();
  const note = (keys: readonly string[], value: number | undefined) =>
    figures.set(JSON.stringify(keys), value);
  const { hp, sheet, profile } = combatant;
  const written: Data = { ...profile.written };
  note(['wounds'], sheet.hp - hp || undefined);
  note(['stunLost'], maxStun(sheet) - stunLeft(combatant) || undefined);
  for (const aim of ruleset.aims) {
    const body = ruleset.bodyOf(combatant, aim);
    if (isData(written[aim])) note([aim, 'wounds'], body && (body.maxHp - body.hp || undefined));
  }
  for (const weapon of weaponsCarried(sheet)) {
    if (weapon.ammo === undefined) continue;
    const owner = sheet.weapons.includes(weapon)
      ? []
      : ruleset.aims.filter((aim) => written[aim]).slice(0, 1);
    note([...owner, 'weapons', weapon.id, 'spent'], weapon.ammo - shotsLeft(combatant, weapon) || undefined);
    if (weapon.spare !== undefined)
      note([...owner, 'weapons', weapon.id, 'spare'], spareLeft(combatant, weapon));
  }
  for (const [name, value] of Object.entries(profile.counters)) note(['counters', name], value);
  return figures;
}

function changesOf({ id, profile }: Combatant, before: Figures, after: Figures): PartyChange[] {
  return [...after]
    .filter(([keys, to]) => to !== before.get(keys))
    .map(([keys, to]) => ({
      member: id,
      name: profile.name,
      keys: JSON.parse(keys),
      from: before.get(keys),
      to,
    }));
}

/** The most that a figure can be on the member's own sheet, which a fight may have changed for itself. */
function limitOf(ruleset: Ruleset, member: Combatant, [first = '', ...rest]: readonly string[]): number {
  const { sheet } = member;
  if (first === 'wounds') return sheet.hp;
  if (first === 'stunLost') return maxStun(sheet);
  if (rest[0] === 'wounds' && first !== 'counters') return ruleset.bodyOf(member, first)?.maxHp ?? 0;
  const weapon = weaponsCarried(sheet).find(({ id }) => id === rest.at(-2));
  return (rest.at(-1) === 'spent' && weapon?.ammo) || Number.POSITIVE_INFINITY;
}

/** What would go back to the party. Gear that a member had for this fight alone is left out. */
export function partyChangesOf(file: File, { encounter, state, ruleset: fought }: Fight): PartyChange[] {
  const setting = settingOf(file);
  return setting.party.flatMap((member) => {
    const entrant = encounter.entrants.find((each) => each.member === member.id);
    const veteran = entrant && find(state, entrant.id);
    if (!veteran) return [];
    const home = who(stateOf(setting, [member]), member.id);
    const [before, now] = [figuresOf(setting.ruleset, home), figuresOf(fought, veteran)];
    const isCounter = (keys: string) => JSON.parse(keys)[0] === 'counters';
    const lasting = [...new Set([...before.keys(), ...now.keys()])].filter(
      (keys) => isCounter(keys) || (before.has(keys) && now.has(keys)),
    );
    const after = lasting.map((keys): [string, number | undefined] => {
      const value = now.get(keys);
      return [keys, value && Math.min(value, limitOf(setting.ruleset, home, JSON.parse(keys)))];
    });
    return changesOf(home, before, new Map(after));
  });
}

/** Wounds and stun go, and weapons are filled from their spare shots. Counters stay. */
export function rest(file: File): PartyChange[] {
  const setting = settingOf(file);
  return stateOf(setting, setting.party).combatants.flatMap((member) => {
    const before = figuresOf(setting.ruleset, member);
    const after: Figures = new Map();
    for (const [text, value = 0] of before) {
      const keys: string[] = JSON.parse(text);
      if (keys[0] === 'counters' || keys.at(-1) === 'spare') continue;
      const spareKeys = JSON.stringify(keys.with(-1, 'spare'));
      const spare = keys.at(-1) === 'spent' ? before.get(spareKeys) : undefined;
      const made = Math.min(value, spare ?? value);
      after.set(text, value - made || undefined);
      if (spare !== undefined) after.set(spareKeys, spare - made);
    }
    return changesOf(member, before, after);
  });
}

function withFigure(holder: unknown, [key, ...keys]: readonly string[], value: number | undefined): unknown {
  if (key === undefined) return value;
  if (Array.isArray(holder))
    return recordsIn(holder).map((item, index) =>
      weaponId(item, index) === key ? withFigure(item, keys, value) : item,
    );
  const data = isData(holder) ? holder : {};
  const entries = Object.entries({ ...data, [key]: withFigure(data[key], keys, value) });
  const kept = entries.filter(([, inner]) => inner !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Only the keys that change are written, so a member goes on following its ready combatant in the rest. */
export function withChanges(file: File, changes: readonly PartyChange[]): File {
  const { ruleset, party } = settingOf(file);
  const changed = (member: Member, index: number): Member => {
    const whole: Data = { ...ruleset.templates[party[index]?.from ?? ''], ...party[index] };
    const own = changes.filter((change) => change.member === member.id);
    const result = own.reduce<unknown>((data, { keys, to }) => withFigure(data, keys, to), whole);
    const touched = own.map(({ keys: [key = ''] }) => [key, isData(result) ? result[key] : undefined]);
    const entries = Object.entries({
      ...member,
      ...byReference(ruleset.sheetFields, Object.fromEntries(touched)),
    });
    return { ...Object.fromEntries(entries.filter(([, value]) => value !== undefined)), id: member.id };
  };
  return { ...file, party: file.party?.map(changed) };
}

/** The opposite of those changes whose result still stands. */
export function reversal(file: File, changes: readonly PartyChange[]): PartyChange[] {
  const setting = settingOf(file);
  const { combatants } = stateOf(setting, setting.party);
  const figures = new Map(combatants.map((member) => [member.id, figuresOf(setting.ruleset, member)]));
  return changes
    .filter(
      ({ member, keys, to }) => figures.has(member) && figures.get(member)?.get(JSON.stringify(keys)) === to,
    )
    .map(({ from, to, ...change }) => ({ ...change, from: to, to: from }));
}
