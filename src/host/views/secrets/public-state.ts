import { pick } from '../../../engine/core/disclosure.js';
import { type Combatant, type State, who } from '../../../engine/core/state.js';
import type { Names } from '../../../engine/names/names.js';
import { unseenLabel } from '../../../engine/names/numbering.js';
import type { Profile } from '../../../engine/sheets/encounter.js';
import { BLANK_PROFILE } from '../../../engine/sheets/entrants.js';
import { publicChecks } from '../../checks/secrets.js';
import { type ClosedSheet, HEALTHS, type Health } from '../../protocol.js';
import { ADJUSTMENT_FIELDS, publicCondition, publicObjective, publicText } from './core.js';
import type { PublicReplay } from './public-replay.js';
import { withWeaponsIn } from './weapon-names.js';

function healthWordOf(hp: number, maxHp: number): Health {
  if (hp <= 0) return 'down';
  if (hp >= maxHp) return 'unhurt';
  return hp * 4 <= maxHp ? 'critical' : hp * 2 <= maxHp ? 'bloodied' : 'hurt';
}

function carriersOf({ ruleset }: PublicReplay, combatant: Combatant): ClosedSheet['carriers'] {
  const words = ruleset.aims.flatMap((aim) => {
    const body = ruleset.bodyOf(combatant, aim);
    return body ? [[aim, healthWordOf(body.hp, body.maxHp)] as const] : [];
  });
  return words.length > 0 ? Object.fromEntries(words) : undefined;
}

/** Only what they rolled themselves: the app's rolls would give an enemy's figures away. */
function ownRolls({ state, idOf, isOpen }: PublicReplay): State['tray'] {
  return state.tray.flatMap(({ by, purpose, roll }) => {
    const seen = idOf(by);
    return seen && isOpen(by) && who(state, by).profile.dice === 'real' ? [{ by: seen, purpose, roll }] : [];
  });
}

/** Only a name, for someone who is out of sight again but whom the log mentions. */
function outline({ ruleset }: PublicReplay, id: string, profile: Profile, written: object = {}): Combatant {
  const sheet = ruleset.sheetOf({ ...written, hp: HEALTHS.length - 1 });
  const status = ruleset.startStatus({ id, profile, sheet, altitude: 0, wounds: 0, hidden: false });
  return {
    id,
    profile,
    sheet,
    hp: sheet.hp,
    x: 0,
    y: 0,
    altitude: 0,
    floor: 0,
    hidden: false,
    out: 'removed',
    status,
  };
}

/**
 * For someone whom a seat sees before the players do, such as its own hidden combatant: the game master's label,
 * unless that would tell of others whom the seat has not seen.
 */
function nameForNow({ known }: PublicReplay, id: string): string {
  const others = [...known].flatMap(([other, { name }]) => (other === id ? [] : name.shown));
  return unseenLabel(known.get(id)?.name.shown ?? '', others);
}

/** The state as players get it, and the health of those whose figures in it are placeholders. */
export function publicState(replay: PublicReplay, teams: readonly string[] = [], names?: Names) {
  const { state, ruleset, disclosure, idOf, isOpen } = replay;
  const closed = new Map<string, ClosedSheet>();
  const combatants = state.combatants.flatMap((combatant): Combatant[] => {
    const known = replay.known.get(combatant.id);
    if (!known) return [];
    const { id, team } = known;
    const name = names
      ? (names.of(combatant.id, known.name.written) ?? nameForNow(replay, combatant.id))
      : known.name.shown;
    const profile = { ...BLANK_PROFILE, name, team };
    const weaponNames = replay.weaponNames.get(combatant.id);
    if (!idOf(combatant.id)) return [{ ...outline(replay, id, profile), weaponNames }];
    const blank = outline(
      replay,
      id,
      { ...profile, ...pick(combatant.profile, ['portrait', 'icon', 'size']) },
      disclosure.standIn?.(combatant),
    );
    const seen = {
      ...blank,
      ...pick(combatant, ['x', 'y', 'altitude', 'floor', 'hidden', 'out', 'surprisedIn']),
      status: disclosure.status?.(combatant, replay) ?? blank.status,
    };
    if (isOpen(combatant.id)) {
      const played = pick(combatant.profile, [
        'control',
        'dice',
        'standing',
        'arrives',
        'counters',
        'written',
      ]);
      return [
        {
          ...seen,
          ...pick(combatant, ['sheet', 'hp', 'stunLost', 'magazines']),
          profile: { ...blank.profile, ...played },
        },
      ];
    }
    const health = healthWordOf(combatant.hp, combatant.sheet.hp);
    closed.set(id, { health, carriers: carriersOf(replay, combatant) });
    return [
      {
        ...seen,
        hp: HEALTHS.indexOf(health),
        weaponNames: withWeaponsIn(seen.status, combatant, weaponNames),
      },
    ];
  });
  const { improvising } = state;
  const improviser = improvising && idOf(improvising.by);
  // Each team's objectives are its own secret.
  const objectives = state.objectives?.flatMap((each) =>
    teams.includes(each.team) ? publicObjective(each, replay) : [],
  );
  const checks = publicChecks(state.checks, replay);
  const shown: State = {
    ...pick(state, ['ruleset', 'rules', 'mapped', 'round', 'roundOpen', 'outcome']),
    map: replay.fog.map,
    combatants,
    conditions: state.conditions.flatMap((condition) => {
      const target = idOf(condition.target);
      return target ? [{ target, ...publicCondition(condition, replay) }] : [];
    }),
    adjustments: state.adjustments
      .filter(({ target }) => isOpen(target))
      .map((adjustment) => ({
        target: idOf(adjustment.target) ?? '',
        ...pick(adjustment, ADJUSTMENT_FIELDS),
      })),
    ...(objectives && objectives.length > 0 && { objectives }),
    ...(checks.length > 0 && { checks }),
    tray: ownRolls(replay),
    improvising: improvising && improviser ? { by: improviser, text: publicText(improvising, replay) } : null,
    flow: disclosure.flow?.(state, replay) ?? ruleset.startFlow(),
  };
  return { state: shown, closed: Object.fromEntries(closed) };
}
