/**
 * What a party's figures should be, worked out from the manual and with none of the host's code: the story so far,
 * added up from the start. Every member has a gun, some credits and, in a game that has them, a mount.
 */
export const LIMITS = { wounds: 12, stunLost: 12, mount: 9 };
export const FRESH = { wounds: 0, stunLost: 0, mount: 0, spent: 0, spare: 8, credits: 100 };

export type Figures = typeof FRESH;
export type PartyFigures = Record<string, Figures>;

/** A fight, whose `now` goes on changing after it has been sent. */
export interface ModelFight {
  readonly start: PartyFigures;
  now: PartyFigures;
}

export type Happening =
  | { kind: 'fight'; fight: ModelFight; ammo: number }
  | { kind: 'rest'; ammo: number }
  | { kind: 'edit'; member: string; key: 'wounds' | 'credits'; by: number };

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));

function afterFight(own: Figures, start: Figures, end: Figures, ammo: number): Figures {
  const next = { ...own, credits: own.credits + end.credits - start.credits };
  for (const [key, max] of Object.entries(LIMITS)) next[key] = clamp(own[key] + end[key] - start[key], max);
  // A magazine that has shrunk since the fight began is at most empty.
  const fired = Math.min(end.spent, ammo) - Math.min(start.spent, ammo);
  const drawn = start.spare - end.spare;
  if (fired === 0 && drawn === 0) return next;
  const spent = (fired === 0 ? own.spent : Math.min(own.spent, ammo)) + fired;
  const spare = own.spare - drawn;
  if (spare >= 0 && spent >= 0 && (spent <= ammo || fired === 0)) return { ...next, spent, spare };
  const shots = Math.max(0, ammo - spent + spare);
  const loaded = Math.min(clamp(ammo - spent, ammo), shots);
  return { ...next, spent: ammo - loaded, spare: shots - loaded };
}

function afterRest(own: Figures, ammo: number): Figures {
  const room = Math.min(own.spent, ammo);
  const loaded = Math.min(room, own.spare);
  return { ...FRESH, credits: own.credits, spent: room - loaded, spare: own.spare - loaded };
}

function after(own: Figures, member: string, happening: Happening): Figures {
  if (happening.kind === 'rest') return afterRest(own, happening.ammo);
  if (happening.kind === 'fight')
    return afterFight(own, happening.fight.start[member], happening.fight.now[member], happening.ammo);
  const { key, by } = happening;
  if (happening.member !== member) return own;
  return { ...own, [key]: key === 'wounds' ? clamp(own.wounds + by, LIMITS.wounds) : own[key] + by };
}

export const partyAfter = (members: readonly string[], story: readonly Happening[]): PartyFigures =>
  Object.fromEntries(
    members.map((member) => [member, story.reduce((own, happening) => after(own, member, happening), FRESH)]),
  );
