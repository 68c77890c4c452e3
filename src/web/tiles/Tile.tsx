import { type LucideIcon, Rocket, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { addCount } from '../../collections/maps.js';
import type { GameId } from '../../games/index.js';
import { GAME_WORDS } from '../../games/words.js';
import { TeamMark } from '../ui/teams.js';

const ICONS: Partial<Record<GameId, LucideIcon>> = { 'espacio-salvaje': Rocket };

export const gameIcon = (ruleset: string) => new Map(Object.entries(ICONS)).get(ruleset) ?? Swords;

interface Props {
  readonly ruleset: string;
  readonly title: string;
  readonly note?: string;
  readonly teams: readonly string[];
  /** Without one, it has its game's emblem. */
  readonly thumbnail?: ReactNode;
  readonly actions: ReactNode;
  readonly children?: ReactNode;
}

const TEAMS_SHOWN = 4;

/** "Raiders (8)". A stored encounter may be half written. */
export function teamSizes(
  combatants: readonly { readonly team?: string; readonly count?: unknown }[] = [],
): string[] {
  const sizes = new Map<string, number>();
  for (const { team = '', count } of combatants) addCount(sizes, team, Number(count) || 1);
  return [...sizes].map(([team, size]) => `${team} (${size})`);
}

export function TeamList({ teams }: Pick<Props, 'teams'>) {
  return (
    <p className="tile-teams">
      {teams.slice(0, TEAMS_SHOWN).map((team, index) => (
        <span key={team} className="clip">
          <TeamMark index={index} /> {team}
        </span>
      ))}
      {teams.length > TEAMS_SHOWN && <span>+{teams.length - TEAMS_SHOWN}</span>}
    </p>
  );
}

/** A fight, an encounter or an example on the home screen. */
export function Tile({ ruleset, title, note, teams, thumbnail, actions, children }: Props) {
  const Emblem = gameIcon(ruleset);
  return (
    <li className="card tile" data-game={ruleset}>
      {thumbnail ?? <Emblem className="tile-emblem" size={84} strokeWidth={1} aria-hidden />}
      <p className="eyebrow">{[GAME_WORDS[ruleset]?.title, note].filter(Boolean).join(' · ')}</p>
      <h3>{title}</h3>
      {children}
      <TeamList teams={teams} />
      <div className="tile-actions">{actions}</div>
    </li>
  );
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function timeAgo(language: string, time: number): string {
  const passed = Date.now() - time;
  const [unit, length] = UNITS.find(([, span]) => passed >= span) ?? ['second', Number.POSITIVE_INFINITY];
  return new Intl.RelativeTimeFormat(language, { numeric: 'auto', style: 'short' }).format(
    -Math.floor(passed / length),
    unit,
  );
}
