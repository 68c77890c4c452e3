/** What each command does to a fight and to its table's settings. */

import type { Decision } from '../../engine/core/decisions.js';
import { find } from '../../engine/core/state.js';
import type { Steps } from '../../engine/core/steps.js';
import type { Fight } from '../../engine/history/fight.js';
import type { Ruling } from '../../engine/rulings/index.js';
import { BLANK_PROFILE, profileWith } from '../../engine/sheets/entrants.js';
import { refuse } from '../../schema/problem.js';
import { followPlan } from '../plans/following.js';
import { makePlans } from '../plans/making.js';
import { playAutomatic } from '../plans/suggestions.js';
import type { Command, Pause } from '../protocol.js';
import type { TableSettings } from '../storage/store.js';
import { accept } from './autoplay.js';
import { checkRevision } from './past.js';

/** A modifier that comes with an order is a ruling made just before it, and they are undone together. */
function answer(
  fight: Fight,
  { by, second }: Decision,
  { decision, order, modifier, reason }: Extract<Command, { type: 'answer' }>,
): void {
  // Where a round is declared ahead, other attacks may yet come before this one.
  const isAhead =
    (order.do === 'attack' || order.do === 'use') && second !== fight.ruleset.secondOf?.(fight.state);
  if (modifier)
    fight.rule({ do: 'modify', target: by, roll: 'attack', modifier, reason, ...(isAhead && { second }) });
  fight.answer(fight.decision?.id ?? decision, order, Boolean(modifier));
}

/** An edit of nothing but who plays or rolls is not a step of the fight, for Undo to take back. */
function rule(fight: Fight, ruling: Ruling): void {
  if (ruling.do !== 'edit') return fight.rule(ruling);
  const { control, dice, ...others } = ruling.changes;
  if (Object.keys(others).length > 0 || !(control || dice)) return fight.rule(ruling);
  fight.handOver(ruling.targets, { control, dice });
}

/** Returns the settings that the command leaves. */
export function* obey(fight: Fight, settings: TableSettings, command: Command): Steps<TableSettings> {
  const { decision } = fight;
  const paused = (pause: Pause | null) => ({ ...settings, pause });
  const unlessAsked = (pause: Pause | null) => paused(settings.pause === 'asked' ? 'asked' : pause);
  // After a step back, tactics would at once play the same again.
  const holdingTactics = () => unlessAsked(fight.isAutomatic ? 'undo' : null);
  const someoneIsBack = () => (settings.pause === 'absent' ? paused(null) : settings);
  switch (command.type) {
    case 'answer':
    case 'accept':
      if (!decision) refuse('fight-over');
      if (command.decision !== decision.id) refuse('stale-decision');
      if (command.type === 'accept') accept(fight, command.group === true);
      else answer(fight, decision, command);
      return unlessAsked(null);
    case 'plan':
      makePlans(fight, [command]);
      return someoneIsBack();
    case 'plans':
      makePlans(fight, command.plans, command.seat);
      return someoneIsBack();
    case 'rule':
      rule(fight, command.ruling);
      return settings;
    case 'aside':
      fight.ruleAside(command.ruling, command.seed);
      return settings;
    case 'undo':
    case 'redo':
      fight[command.type](command.single);
      return holdingTactics();
    case 'correct':
      checkRevision(fight, command.revision);
      yield* fight.correcting(command.roll, command.total);
      return unlessAsked(null);
    case 'go-back':
      fight.goBackTo(command.event);
      return holdingTactics();
    case 'pause':
      return paused('asked');
    case 'play':
      return paused(null);
    case 'step':
      if (!decision) refuse('fight-over');
      if (fight.isAutomatic) playAutomatic(fight, true);
      else if (!fight.plans.awaited) refuse('person-awaited');
      else followPlan(fight);
      return paused('asked');
    case 'set-standing': {
      const { standing } = profileWith(fight.ruleset, BLANK_PROFILE, command.answers);
      fight.handOver([command.combatant], { standing });
      return someoneIsBack();
    }
    case 'set-time-limit': {
      const { seconds } = command;
      if (seconds === settings.timing?.seconds) return settings;
      return { ...someoneIsBack(), timing: seconds === undefined ? undefined : { seconds } };
    }
    case 'set-players':
      fight.setPlayers(command.players);
      return settings;
    case 'open-sheet': {
      const { combatant, open } = command;
      if (!find(fight.state, combatant)) refuse('unknown-combatant', { id: combatant }, ['combatant']);
      const others = settings.opened.filter((id) => id !== combatant);
      return { ...settings, opened: open ? [...others, combatant] : others };
    }
  }
}
