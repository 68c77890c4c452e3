import { shotsLeft, weaponsCarried } from '../../engine/index.js';
import type { Speaker } from '../../text/index.js';
import { client } from '../data/client.js';
import { perform } from '../data/documents/history.js';
import { announceWrite } from '../data/documents/news.js';
import type { CampaignDraft } from '../sheets/campaign-draft.js';
import { toast } from '../ui/toasts.js';
import { memberState } from './party.js';

/** "Gauss (Iria)", for each weapon that is not full. */
const notFull = (speaker: Speaker, campaign: CampaignDraft): string[] =>
  (campaign.party ?? [])
    .flatMap(({ id }) => memberState(campaign, id)?.combatants ?? [])
    .flatMap((member) =>
      weaponsCarried(member.sheet)
        .filter((weapon) => shotsLeft(member, weapon) < (weapon.ammo ?? 0))
        .map((weapon) => `${speaker.item(weapon)} (${member.profile.name})`),
    );

/** Rests the party, says what came of it, and offers to undo it. */
export async function restParty(speaker: Speaker, id: string): Promise<void> {
  const changes = await client.restParty({ id });
  const weapons = notFull(speaker, (await client.readCampaign({ id })).file).join(', ');
  const text = speaker.say(
    weapons
      ? [
          'El grupo ha descansado: sin heridas ni aturdimiento. No queda reserva para llenar: {weapons}.',
          'The party has rested: no wounds or stun. There are no spare shots left to fill: {weapons}.',
        ]
      : [
          'El grupo ha descansado: sin heridas ni aturdimiento, y con las armas cargadas.',
          'The party has rested: no wounds or stun, and weapons loaded.',
        ],
    { weapons },
  );
  // Resting again at once changes nothing, so the step can begin by doing so.
  const step = { text, redo: () => client.restParty({ id }), undo: () => client.undoRest({ id }) };
  if (changes.length > 0) return perform(speaker, step);
  announceWrite();
  toast({ text });
}
