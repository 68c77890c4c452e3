import type { CommonRules, Ruleset } from '../../engine/index.js';
import { carriersLost } from '../../formats/index.js';
import { type DraftCombatant, nameOf, sheetSoFar } from '../sheets/draft.js';
import { useSpeaker } from '../speaker.js';

interface Props {
  readonly ruleset: Ruleset;
  readonly rules: CommonRules;
  readonly members: readonly DraftCombatant[];
}

/** Says which of these members will enter their next fight without what they ride or fly, and why. */
export function OnFoot({ ruleset, rules, members }: Props) {
  const speaker = useSpeaker(ruleset.id);
  return members.flatMap((member) =>
    carriersLost(ruleset, sheetSoFar(ruleset, member, rules).sheet).map((aim) => (
      <p key={`${member.id} ${aim}`} className="muted">
        {speaker.say(
          [
            '{name} va a pie: su {carrier} está a 0 PV, hasta que el grupo descanse.',
            '{name} goes on foot: their {carrier} is at 0 HP, until the party rests.',
          ],
          { name: nameOf(member), carrier: speaker.termOrId('values', aim).toLowerCase() },
        )}
      </p>
    )),
  );
}
