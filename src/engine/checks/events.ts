import type { Roll } from '../../dice/random.js';
import type { Appliers } from '../core/appliers.js';
import type { Game } from '../core/state.js';
import type { Tested } from './check.js';

export interface Difficulty {
  readonly difficulty?: number;
  /** Players learn neither the difficulty nor whether it was reached. */
  readonly secretDifficulty?: boolean;
}

export interface CheckedEvent extends Tested, Difficulty {
  readonly type: 'checked';
  readonly by: string;
  readonly roll: Roll;
  readonly bonus: number;
  readonly total: number;
  readonly success?: boolean;
  readonly secret?: boolean;
  /** It answers the game master's request. */
  readonly asked?: true;
}

interface RolledEvent {
  readonly type: 'rolled';
  readonly by?: string;
  readonly label?: string;
  /** As it was typed, if it names statistics. */
  readonly formula?: string;
  readonly roll: Roll;
  /** Missing in older saves, whose free dice were all secret. */
  readonly secret?: boolean;
}

/** A check that the game master has asked of someone. It stays once rolled, so that the results are seen together. */
export interface AskedCheck extends Tested, Difficulty {
  readonly target: string;
  readonly result?: Pick<CheckedEvent, 'total' | 'success'>;
}

export type CheckEvent =
  | CheckedEvent
  | RolledEvent
  | ({ readonly type: 'check-asked' } & Omit<AskedCheck, 'result'>)
  | { readonly type: 'checks-closed' };

export const isCheckEvent = (event: Game['event']): event is CheckEvent =>
  event.type === 'rolled' || Object.hasOwn(CHECK_APPLIERS, event.type);

export const CHECK_APPLIERS: Appliers<Game, Exclude<CheckEvent, RolledEvent>> = {
  'check-asked'(state, { target, skill, statistic, difficulty, secretDifficulty }) {
    // A request that everyone has answered makes room for the next.
    const kept = state.checks?.some(({ result }) => !result) ? state.checks : [];
    const others = kept.filter((asked) => asked.target !== target);
    state.checks = [...others, { target, skill, statistic, difficulty, secretDifficulty }];
  },
  checked(state, { by, asked, total, success }) {
    if (!asked) return;
    state.checks = state.checks?.map((each) =>
      each.target === by ? { ...each, result: { total, success } } : each,
    );
  },
  'checks-closed'(state) {
    delete state.checks;
  },
};
