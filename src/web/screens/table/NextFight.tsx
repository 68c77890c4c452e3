import { Checkbox, toggled } from '../../ui/Checkbox.js';
import './next-fight.css';
import { ArrowRight } from 'lucide-react';
import { useState } from 'react';
import { teamsOf } from '../../../engine/index.js';
import { houseRulesOf } from '../../../formats/index.js';
import { rulesetFor } from '../../../games/index.js';
import { type FightView, partyOf, survivorsOf } from '../../../host/index.js';
import { COMBATANT, required } from '../../../schema/index.js';
import { editNewEncounter, titleOf } from '../../data/actions.js';
import { ownerOfFight, useCampaigns, useLooseEncounters } from '../../data/campaigns.js';
import { isSameTeam, nameOf, rulesSoFar, sheetSoFar, teamsIn } from '../../sheets/draft.js';
import { playersOfDraft } from '../../sheets/roster.js';
import { useSpeaker } from '../../speaker.js';
import { PlayButton } from '../../tiles/PlayButton.js';
import { Select } from '../../ui/fields/scalars.js';
import { Problems } from '../../ui/Problems.js';
import { TeamMark } from '../../ui/teams.js';
import { AfterFight } from './AfterFight.js';
import { withSurvivors } from './survivors.js';

const NEW = 'new';

/** Takes the chosen survivors on to a new encounter, or to a copy of a loose one. */
function Survivors({ view }: { view: FightView }) {
  const { state } = view;
  const speaker = useSpeaker(state);
  const { loose: encounters, problems } = useLooseEncounters(state.ruleset);
  const players = view.master?.players ?? [];
  const party = partyOf(state, players);
  const survivors = survivorsOf(state, players);
  const [chosen, setChosen] = useState(party.map(({ id }) => id));
  const [destination, setDestination] = useState(NEW);
  const [pickedTeam, setTeam] = useState<string>();
  if (survivors.length === 0)
    return <p>{speaker.say(['No queda nadie en pie.', 'Nobody is left standing.'])}</p>;

  const base = encounters.find(({ id }) => id === destination)?.data;
  const going = survivors.filter(({ id }) => chosen.includes(id));
  const ownTeam = going[0]?.profile.team ?? '';
  const entries = base?.combatants ?? [];
  const teams = [...new Set([ownTeam, ...teamsIn(entries)])];
  // A prepared scene often has only enemies, and then its first team is not the one to join.
  const isPlayed = (name: string) => entries.some((one) => one.team === name && one.control === 'person');
  const playersTeam =
    entries.find(({ team = '' }) => isSameTeam(team, ownTeam))?.team ??
    (base && playersOfDraft(base).find((name) => base.players || isPlayed(name)));
  const team = teams.find((name) => name === pickedTeam) ?? playersTeam ?? ownTeam;
  const ruleset = rulesetFor(state);
  const rules = base ? rulesSoFar(ruleset, base.houseRules) : state.rules;
  const { entries: combatants, arrivals } = withSurvivors(ruleset, entries, going, base && team, rules);

  const prepare = () => {
    const name = base
      ? speaker.say(['{name} (con los supervivientes)', '{name} (with the survivors)'], {
          name: titleOf(speaker, base.name).slice(0, 90),
        })
      : speaker.say(['Después de «{name}»', 'After "{name}"'], {
          name: titleOf(speaker, view.name).slice(0, 100),
        });
    const fresh = {
      format: 1,
      ruleset: ruleset.id,
      ...houseRulesOf(ruleset, state.rules),
    };
    const theirs = teamsIn(combatants).filter((each) => (base ? each === team : players.includes(each)));
    const stated = base?.players ?? (going.some((one) => party.includes(one)) ? theirs : []);
    return editNewEncounter(
      {
        ...(state.catalogue && { catalogue: state.catalogue }),
        ...(base ?? fresh),
        name,
        combatants,
        ...(stated.length > 0 && { players: stated }),
      },
      view.id,
    );
  };
  const menu = { form: { speaker, problems: [] }, field: required(COMBATANT), path: [] };
  const allTeams = teamsOf(state);

  return (
    <div className="stack next-fight">
      <fieldset className="group">
        <legend>{speaker.say(['Quiénes siguen, con sus heridas', 'Who goes on, wounds and all'])}</legend>
        <div className="checks">
          {survivors.map(({ id, profile, hp, sheet }) => (
            <Checkbox key={id} checked={chosen.includes(id)} onChange={() => setChosen(toggled(chosen, id))}>
              <TeamMark index={allTeams.indexOf(profile.team)} /> {profile.name}{' '}
              <small>
                {hp}/{sheet.hp}
              </small>
            </Checkbox>
          ))}
        </div>
      </fieldset>
      <Problems problems={problems} />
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
      {base && going.length > 0 && (
        <ul className="bullets" aria-label={speaker.say(['Lo que cambia', 'What changes'])}>
          {arrivals.map(({ entry, isPrepared }, index) => {
            const { hp } = sheetSoFar(ruleset, entry, rules).sheet;
            return (
              <li key={going[index]?.id}>
                <b>{nameOf(entry)}</b>:{' '}
                {speaker.say(
                  isPrepared
                    ? ['su ficha ya preparada, con {left}/{hp} PV', 'its prepared sheet, with {left}/{hp} HP']
                    : ['se une a {team}, con {left}/{hp} PV', 'joins {team}, with {left}/{hp} HP'],
                  { team, hp, left: hp - Number(entry.wounds ?? 0) },
                )}
              </li>
            );
          })}
        </ul>
      )}
      <PlayButton look="primary" icon={ArrowRight} disabled={going.length === 0} play={prepare}>
        {speaker.say(['Preparar el siguiente combate', 'Prepare the next fight'])}
      </PlayButton>
    </div>
  );
}

export default function NextFight({ view }: { view: FightView }) {
  const { data: campaigns, problems } = useCampaigns();
  const campaign = ownerOfFight(campaigns, view.id);
  if (campaign) return <AfterFight campaign={campaign} fight={view.id} />;
  return campaigns ? <Survivors view={view} /> : <Problems problems={problems} />;
}
