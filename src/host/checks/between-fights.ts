/** Checks between fights: the same rulings, made on the party as a fight would begin with it. */

import type { Dice } from '../../dice/notation.js';
import { isCheckRuling } from '../../engine/checks/check.js';
import { rollApart } from '../../engine/checks/dice.js';
import { type CheckEvent, isCheckEvent } from '../../engine/checks/events.js';
import type { CheckRuling } from '../../engine/checks/rulings.js';
import { Referee } from '../../engine/core/referee.js';
import { startState } from '../../engine/core/replay.js';
import { find, type State } from '../../engine/core/state.js';
import { rulingKinds } from '../../engine/rulings/index.js';
import { entrantOf } from '../../engine/sheets/entrants.js';
import { findingFinishedPart } from '../../formats/campaigns/unfinished.js';
import { fitToFight } from '../../formats/campaigns/wear.js';
import { readRuling } from '../../formats/commands/commands.js';
import { rulesetOf } from '../../games/index.js';
import type { Data } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import type { Campaigns } from '../campaigns/campaigns.js';
import { Party } from '../campaigns/party.js';
import type { KeptCampaign } from '../campaigns/types.js';
import type { Host } from '../host.js';
import { secretSeed } from '../ids.js';
import { paced } from '../pacing.js';
import { withOwnDice } from '../seats/characters.js';
import type { Seat } from '../seats/seat.js';
import { publicly } from '../views/refusal.js';
import { readSeatRoll } from './seat-rolls.js';
import { subjectOf } from './secrets.js';
import type { LoggedRoll, RollsView } from './types.js';

const LONGEST_LOG = 200;

/** Members whose sheets are unfinished are left out. */
export async function rollsOf({ file, rolls }: KeptCampaign): Promise<RollsView> {
  await paced(findingFinishedPart(file));
  const party = new Party(file);
  const { ruleset, rules } = party.setting;
  const entrants = party.members.flatMap(({ id, name = id }) => {
    const sheet = party.sheetOf(id);
    return sheet ? entrantOf(ruleset, fitToFight(ruleset, { name, ...sheet }, rules), rules) : [];
  });
  const state = startState(ruleset, { ruleset: ruleset.id, rules, entrants });
  state.checks = rolls?.checks?.filter(({ target }) => party.members.some(({ id }) => id === target));
  return { state, log: rolls?.log ?? [] };
}

/** Secret rolls are counted apart: if one pushed a public roll out, players would know of it. */
function trimmed(log: readonly LoggedRoll[]): LoggedRoll[] {
  const isSecret = ({ event, hidden = false }: LoggedRoll) =>
    hidden || ('secret' in event && event.secret === true);
  const latest = (secret: boolean) => log.filter((line) => isSecret(line) === secret).slice(-LONGEST_LOG);
  const kept = new Set([...latest(true), ...latest(false)]);
  return log.filter((line) => kept.has(line));
}

/** It changes the state, and returns the lines for the log. */
function obey(state: State, ruling: CheckRuling): LoggedRoll[] {
  const ruleset = rulesetOf(state.ruleset);
  const events: CheckEvent[] = [];
  const rollFreely = (dice: Dice) => rollApart(dice, ruling, secretSeed());
  const dice = { rollFreely, roll: (_roller: unknown, _purpose: string, own: Dice) => rollFreely(own) };
  const referee = new Referee(ruleset, state, dice, (event) => isCheckEvent(event) && events.push(event));
  rulingKinds(ruleset)[ruling.do]?.apply(referee, ruling);
  return events.flatMap((event) => {
    if (event.type === 'checks-closed') return [];
    const { profile, hidden } = find(state, subjectOf(event) ?? '') ?? {};
    return { at: Date.now(), name: profile?.name, team: profile?.team, ...(hidden && { hidden }), event };
  });
}

const rule = (campaigns: Campaigns, id: string, read: (state: State) => CheckRuling) =>
  campaigns.update(id, async (campaign) => {
    const { state } = await rollsOf(campaign);
    const { log = [] } = campaign.rolls ?? {};
    const added = obey(state, read(state));
    return { rolls: { log: trimmed([...log, ...added]), checks: state.checks } };
  });

export const ruleAsMaster = (campaigns: Campaigns, id: string, written: unknown) =>
  rule(campaigns, id, (state) => {
    const ruling = readRuling(rulesetOf(state.ruleset), state, written);
    return isCheckRuling(ruling) ? ruling : refuse('unknown-ruling', { id: ruling.do });
  });

export async function rollAsSeat(host: Host, seat: Seat, { ruling }: Data): Promise<void> {
  const { campaigns, seats, sessions } = host;
  if (seat.kind !== 'member') refuse('not-allowed');
  if (!sessions.rolls.allows(seat.id)) refuse('too-fast');
  const characters = await seats.lastKnown(seat);
  await rule(campaigns, seat.campaign, (state) => {
    // Read against its own members alone, so that a refusal names no other.
    const own = { ...state, combatants: state.combatants.filter(({ id }) => seat.members.includes(id)) };
    return publicly(() => readSeatRoll(withOwnDice(own, characters), seat.members, ruling)).ruling;
  });
}
