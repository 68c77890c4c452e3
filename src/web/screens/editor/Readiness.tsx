import { TriangleAlert } from 'lucide-react';
import { lazy, useDeferredValue, useMemo, useState } from 'react';
import { lookalikeTeams, warningsOf } from '../../../formats/index.js';
import type { Problem } from '../../../schema/index.js';
import { TWO_TEAMS, WhichTeam } from '../../files/WhichTeam.js';
import { OnFoot } from '../../party/OnFoot.js';
import { navigate } from '../../routing.js';
import { type DraftCombatant, teamsIn } from '../../sheets/draft.js';
import { FaultList } from '../../sheets/FaultList.js';
import { memberOf } from '../../sheets/member-lines.js';
import { Lazy } from '../../ui/Lazy.js';
import type { Editing } from './useEditing.js';

const Gauge = lazy(() => import('./Gauge.js'));

/** Opens the panel that holds a problem's field, and puts the cursor there. */
export function reveal(editing: Editing, { path = [] }: Problem): void {
  const [root, entry] = path;
  if (root === 'campaign') navigate(`/campaign/${editing.campaign?.id}`);
  else if (root === 'combatants')
    editing.show(typeof entry === 'number' ? { tab: 'sheet', entry } : { tab: 'add' });
  else if (root === 'objectives') editing.show({ tab: root });
  else if (root !== 'name' && root !== 'players') editing.show({ tab: 'rules' });
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>('.editor :is([aria-invalid], [aria-required])')?.focus(),
  );
}

function LookalikeTeams({ editing: { speaker, entries, renameTeams } }: { editing: Editing }) {
  const [apart, setApart] = useState<readonly string[]>([]);
  const pair = lookalikeTeams(teamsIn(entries)).find(({ team }) => !apart.includes(team));
  if (!pair) return null;
  const settle = (answer: string) =>
    answer === TWO_TEAMS
      ? setApart([...apart, pair.team])
      : renameTeams((team) => ([pair.team, pair.other].includes(team) ? answer : team));
  return <WhichTeam speaker={speaker} pair={pair} onAnswer={settle} />;
}

/** What keeps the encounter from being played; or else its warnings, and how hard it is. */
export function Readiness({ editing }: { editing: Editing }) {
  const { speaker, entries, problems, file, campaign } = editing;
  const encounter = useDeferredValue(editing.encounter);
  const warnings = useMemo(
    () => (encounter ? warningsOf(encounter).filter(({ code }) => code !== 'teams-alike') : []),
    [encounter],
  );
  if (entries.length === 0) return null;

  if (!file)
    return (
      <FaultList
        speaker={speaker}
        problems={problems}
        holderOf={({ path = [] }) =>
          path[0] === 'combatants' ? { holder: entries[Number(path[1])], depth: 2 } : {}
        }
        onReveal={(problem) => reveal(editing, problem)}
      />
    );
  return (
    <div className="card stack readiness">
      <h2 className="eyebrow">{speaker.say(['Cómo pinta', 'How it looks'])}</h2>
      <LookalikeTeams editing={editing} />
      {warnings.map((warning) => (
        <p key={speaker.problem(warning)}>
          <TriangleAlert size={15} aria-hidden /> {speaker.problem(warning)}
        </p>
      ))}
      {campaign && (
        <OnFoot
          ruleset={editing.ruleset}
          rules={editing.rules}
          members={entries.flatMap((entry): DraftCombatant[] =>
            entry.member === undefined ? [] : [{ ...memberOf(campaign.file, entry), ...entry }],
          )}
        />
      )}
      {teamsIn(entries).length > 1 && (
        <Lazy>
          <Gauge file={file} />
        </Lazy>
      )}
    </div>
  );
}
