import { Checkbox, toggled } from '../../ui/Checkbox.js';
import './falls-map.css';
import { useMemo, useState } from 'react';
import { teamsAmong } from '../../../engine/index.js';
import { type EncounterFile, readEncounter } from '../../../formats/index.js';
import type { Falls } from '../../../lab/index.js';
import type { Speaker } from '../../../text/index.js';
import { MapCanvas, type Projection } from '../../map/MapCanvas.js';
import { InMetres } from '../../map/shapes.js';
import { TeamMark, teamClass, teamShape } from '../../ui/teams.js';

/** The radius of the largest mark, in squares. */
const LARGEST = 0.8;

interface Props {
  readonly speaker: Speaker;
  readonly file: EncounterFile;
  readonly falls: Falls;
}

/** Where each side ended its fights down: a mark in each square, whose area is its share. */
export default function FallsMap({ speaker, file, falls: { cell, teams: squares } }: Props) {
  const { map, entrants } = useMemo(() => readEncounter(file).encounter, [file]);
  const [left, setLeft] = useState<readonly string[]>([]);
  const teams = teamsAmong(entrants);
  const tokens = entrants.map(
    ({ id, profile: { name, team, portrait, icon, size }, at: [x, y] = [0, 0] }) => ({
      id,
      name,
      portrait,
      icon,
      size,
      team: teams.indexOf(team),
      x,
      y,
    }),
  );
  const marks = Object.entries(squares)
    .filter(([team]) => !left.includes(team))
    .flatMap(([team, counts]) =>
      counts.map(([column, row, count]) => ({ team: teams.indexOf(team), column, row, count })),
    )
    .sort((a, b) => b.count - a.count);
  const most = marks[0]?.count ?? 1;
  const draw = (on: Projection) => (
    <InMetres on={on} className="falls">
      {marks.map(({ team, column, row, count }) => {
        const radius = LARGEST * cell * Math.sqrt(count / most);
        return (
          <path
            key={`${team} ${column} ${row}`}
            className={teamClass(team)}
            d={teamShape(team)}
            transform={`translate(${(column + 0.5) * cell} ${(row + 0.5) * cell}) scale(${radius} ${-radius})`}
          />
        );
      })}
    </InMetres>
  );
  return (
    <div className="card stack falls-map">
      <h2>{speaker.say(['Dónde cae cada bando', 'Where each side falls'])}</h2>
      <div className="row">
        {teams.map((team, index) => (
          <Checkbox key={team} checked={!left.includes(team)} onChange={() => setLeft(toggled(left, team))}>
            <TeamMark index={index} /> {team}
          </Checkbox>
        ))}
      </div>
      <MapCanvas map={map} tokens={tokens}>
        {draw}
      </MapCanvas>
      <small>
        {speaker.say([
          'Cuanto mayor es una marca, más veces cayó ahí alguien de ese bando. Las fichas están donde empiezan.',
          'The larger a mark, the more often someone of that side fell there. The tokens are where they start.',
        ])}
      </small>
    </div>
  );
}
