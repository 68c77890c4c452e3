/** What the players are told of a fight once it is over. It has no language: a campaign's diary stores it. */

import type { Outcome } from '../../engine/core/state.js';
import type { Profile } from '../../engine/sheets/encounter.js';

/** What one combatant did in a fight. */
export interface Deeds {
  attacks: number;
  /** Those that were neither stopped nor overruled. */
  hits: number;
  dealt: number;
  taken: number;
  /** The points that it gave back, to itself or to others. */
  healed: number;
  /** How many times it felled an enemy, and how many it fell. */
  felled: number;
  falls: number;
}

export interface CastMember extends Pick<Profile, 'name' | 'team' | 'portrait' | 'icon'> {
  readonly id: string;
  /** In a campaign, which of the party it is. */
  readonly member?: string;
  /** It was down at the end. */
  readonly isDown: boolean;
  /** Only the heroes have them: those of the players' teams. */
  readonly deeds?: Readonly<Deeds>;
}

export interface Rescue {
  readonly how: 'revived' | 'healed' | 'defended';
  readonly by: string;
  readonly friend: string;
  /** Whom it felled to defend the friend. */
  readonly enemy?: string;
}

/** Someone's rolls to hit, and to stop a blow. */
export interface DiceRecord {
  readonly by: string;
  readonly rolls: number;
  readonly mean: number;
  /** The mean of all that those dice can show. */
  readonly usual: number;
}

/** It names combatants by their ids in its `cast`. */
export interface Recap {
  readonly name: string;
  readonly ruleset: string;
  readonly rounds: number;
  readonly outcome: Outcome;
  readonly cast: readonly CastMember[];
  readonly bestBlow?: {
    readonly by: string;
    readonly victim: string;
    readonly amount: number;
    readonly round: number;
  };
  /** In the order of their first fall. */
  readonly fallen: readonly string[];
  readonly rescues: readonly Rescue[];
  readonly luckiest?: DiceRecord;
  readonly unluckiest?: DiceRecord;
}
