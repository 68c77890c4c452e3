import { TEMPLATES } from '../../games/templates.js';
import { isData } from '../../schema/index.js';
import type { DraftCombatant, EncounterDraft } from '../sheets/draft.js';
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
  const combatants = (encounter.combatants ?? []).map(
    (entry): DraftCombatant => ({
      name: entry.id ?? entry.from,
      ...TEMPLATES[encounter.ruleset]?.[entry.from ?? ''],
      ...entry,
    }),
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
