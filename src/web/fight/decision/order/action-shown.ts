import { isLikeWeapon } from '../../recent.js';
import { isPicked, type OrderDraft } from '../draft.js';
import type { Action } from './menu.js';

interface Hints {
  /** The key of the tactic's suggestion. */
  readonly suggested?: string;
  /** The one last used. */
  readonly weapon?: string;
  /** The names of the actions that only move. */
  readonly gaits: readonly string[];
}

/** The action that was chosen, or else the one most likely to be wanted. */
export function actionShown(
  open: readonly Action[],
  draft: OrderDraft,
  { suggested, weapon, gaits }: Hints,
): Action | undefined {
  const isSuggested = ({ key }: Action) => key === suggested;
  // What can run out is never in the way of a hasty tap, unless its target was picked first.
  const isAtHand = ({ ability }: Action) => !ability || draft.target || isLikeWeapon(ability);
  const strikes = open
    .filter(isAtHand)
    .filter(({ legal }) =>
      legal.some(
        (option) => option.order.target && !option.warning && (!draft.target || isPicked(option, draft)),
      ),
    );
  // The weapon last used stays chosen for as long as it can strike someone.
  const habitual = strikes.filter(
    ({ sample }) => weapon !== undefined && (sample.weapon ?? sample.ability) === weapon,
  );
  const arrives = ({ name, legal, options }: Action) =>
    gaits.includes(name) && legal.length === options.length;
  return (
    open.find(({ key }) => key === draft.action) ??
    habitual.find(isSuggested) ??
    habitual[0] ??
    (draft.destination ? undefined : open.find(isSuggested)) ??
    strikes.find(({ ability }) => !ability) ??
    strikes[0] ??
    open.find(arrives) ??
    open.find(({ name }) => name === 'move') ??
    open[0]
  );
}
