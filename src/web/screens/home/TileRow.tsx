import { type ReactElement, useState } from 'react';
import { usePlainSpeaker } from '../../preferences.js';
import { Boundary } from '../../ui/Boundary.js';
import { Button } from '../../ui/Button.js';

const SHOWN_AT_FIRST = 8;

interface Props {
  readonly title: string;
  readonly hint?: string;
  readonly tiles: readonly ReactElement[];
}

/** A titled row of tiles, which keeps a long one short until asked. Nothing is drawn for an empty one. */
export function TileRow({ title, hint, tiles }: Props) {
  const speaker = usePlainSpeaker();
  const [whole, setWhole] = useState(false);
  if (tiles.length === 0) return null;
  const shown = whole ? tiles : tiles.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="stack shelf" aria-label={title}>
      <h2>{title}</h2>
      {hint && <p className="muted">{hint}</p>}
      <ul className="cards">
        {shown.map((tile) => (
          <Boundary key={tile.key}>{tile}</Boundary>
        ))}
      </ul>
      {shown.length < tiles.length && (
        <Button onClick={() => setWhole(true)}>
          {speaker.say(['Ver los {count}', 'Show all {count}'], { count: tiles.length })}
        </Button>
      )}
    </section>
  );
}
