import { rulesetOf } from '../../games/index.js';
import { isData } from '../../schema/index.js';
import { type DraftCombatant, draftCombatants, type EncounterDraft, spelledOut } from '../sheets/draft.js';
import { Avatar } from '../ui/icons/Avatar.js';
import { teamClass } from '../ui/teams.js';

const FACES_SHOWN = 4;

/** A rider or a pilot is told at a glance by what carries it. */
const lookOf = (entry: DraftCombatant) =>
  entry.portrait
    ? entry
    : (Object.values(entry)
        .filter(isData)
        .find(({ icon }) => icon) ?? entry);

/** The different faces of the first two teams, on either side. */
export default function FaceOff({ encounter }: { encounter: EncounterDraft }) {
  const combatants = draftCombatants(encounter).map((entry) =>
    spelledOut(rulesetOf(encounter.ruleset), entry),
  );
  const teams = [...new Set(combatants.map(({ team }) => team))].slice(0, 2);
  const facesOf = (team: string | undefined) => {
    const looks = combatants.filter((entry) => entry.team === team).map(lookOf);
    return [...new Map(looks.map((look) => [String(look.portrait ?? look.icon ?? look.name), look]))];
  };
  return (
    <span className="face-off">
      {teams.map((team, index) => (
        <span key={index} className={teamClass(index)}>
          {facesOf(team)
            .slice(0, FACES_SHOWN)
            .map(([key, look]) => (
              <Avatar key={key} of={look} />
            ))}
        </span>
      ))}
    </span>
  );
}
