import { houseRulesOf } from '../../formats/encounter-of-save.js';
import './next-fight.css';
import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { COMBATANT, required } from '../../engine/fields.js';
import { present, teamsOf } from '../../engine/state.js';
import { rulesetOf } from '../../games/index.js';
import type { FightView } from '../../table/protocol.js';
import { editNewEncounter, isUntouched, titleOf } from '../home/actions.js';
import { PlayButton } from '../home/PlayButton.js';
import { useSpeaker } from '../preferences.js';
import { Select } from '../ui/fields/scalars.js';
import { Problems } from '../ui/Problems.js';
import { TeamMark } from '../ui/teams.js';
import { useShelf } from '../useData.js';
import { teamsIn } from './draft.js';
import { survivorOf, withSurvivors } from './survivors.js';

const NEW = 'new';

/** Takes the chosen survivors on to a new encounter, or to a copy of a saved one. */
export default function NextFight({ view }: { view: FightView }) {
  const { state } = view;
  const speaker = useSpeaker(state);
  const saved = useShelf('encounters');
  // The players' fallen are offered too, unticked: whether they live is for the table to say.
  const survivors = present(state).filter(({ hp, profile }) => hp > 0 || profile.control === 'person');
  const [chosen, setChosen] = useState(() => {
    const heroes = survivors.filter(({ hp, profile }) => hp > 0 && profile.control === 'person');
    return (heroes.length > 0 ? heroes : survivors.filter(({ out }) => !out)).map(({ id }) => id);
  });
  const [destination, setDestination] = useState(NEW);
  const [pickedTeam, setTeam] = useState<string>();
  if (survivors.length === 0)
    return <p>{speaker.say(['No queda nadie en pie.', 'Nobody is left standing.'])}</p>;

  const encounters = (saved.data ?? []).filter(
    ({ data }) => data.ruleset === state.ruleset && !isUntouched(data),
  );
  const base = encounters.find(({ id }) => id === destination)?.data;
  const going = survivors.filter(({ id }) => chosen.includes(id));
  const ownTeam = going[0]?.profile.team ?? '';
  const entries = base?.combatants ?? [];
  const teams = [...new Set([ownTeam, ...teamsIn(entries)])];
  const playersTeam = entries.find(({ control }) => control === 'person')?.team;
  const team = teams.find((name) => name === pickedTeam) ?? playersTeam ?? ownTeam;

  const prepare = () => {
    const ruleset = rulesetOf(state.ruleset);
    const name = base
      ? speaker.say(['{name} (con los supervivientes)', '{name} (with the survivors)'], {
          name: titleOf(speaker, base.name).slice(0, 90),
        })
      : speaker.say(['Después de «{name}»', 'After "{name}"'], {
          name: titleOf(speaker, view.name).slice(0, 100),
        });
    const combatants = withSurvivors(
      entries,
      going.map((one) => survivorOf(ruleset, one)),
      base && team,
    );
    const fresh = {
      format: 1,
      ruleset: ruleset.id,
      ...houseRulesOf(ruleset, state.rules),
    };
    return editNewEncounter({ ...(base ?? fresh), name, combatants }, view.id);
  };
  const menu = { form: { speaker, problems: [] }, field: required(COMBATANT), path: [] };
  const allTeams = teamsOf(state);

  return (
    <div className="stack next-fight">
      <fieldset className="group">
        <legend>{speaker.say(['Quiénes siguen, con sus heridas', 'Who goes on, wounds and all'])}</legend>
        <div className="checks">
          {survivors.map(({ id, profile, hp, sheet }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onChange={({ target }) =>
                  setChosen(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
                }
              />{' '}
              <TeamMark index={allTeams.indexOf(profile.team)} /> {profile.name}{' '}
              <small>
                {hp}/{sheet.hp}
              </small>
            </label>
          ))}
        </div>
      </fieldset>
      <Problems problems={saved.problems} />
      {encounters.length > 0 && (
        <Select
          {...menu}
          label={speaker.say(['Adónde van', 'Where they go'])}
          value={destination}
          choices={[
            [NEW, speaker.say(['A un encuentro nuevo', 'To a new encounter'])],
            ...encounters.map(
              ({ id, data }) =>
                [
                  id,
                  speaker.say(['A una copia de «{name}»', 'To a copy of "{name}"'], {
                    name: titleOf(speaker, data.name),
                  }),
                ] as const,
            ),
          ]}
          onChange={(id) => setDestination(String(id))}
        />
      )}
      {base && going.length > 0 && (
        <Select
          {...menu}
          label={speaker.term('keys', 'team')}
          value={team}
          choices={teams.map((name) => [name, name])}
          onChange={(name) => setTeam(String(name))}
        />
      )}
      <PlayButton look="primary" icon={ArrowRight} disabled={going.length === 0} play={prepare}>
        {speaker.say(['Preparar el siguiente combate', 'Prepare the next fight'])}
      </PlayButton>
    </div>
  );
}
