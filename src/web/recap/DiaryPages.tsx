import './recap.css';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { type Diary, describeResult } from '../../host/index.js';
import { keysOf } from '../../schema/index.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Lazy } from '../ui/Lazy.js';

interface Props {
  readonly diary: Diary;
  /** The fight whose entry opens by itself. */
  readonly first?: string;
  /** What an open entry shows. */
  children(entry: Diary['entries'][number]): ReactNode;
}

const PAGE = 8;
const TOTALS = {
  fights: ['Combates', 'Fights'],
  hits: ['Aciertos', 'Hits'],
  dealt: ['Inflige', 'Dealt'],
  taken: ['Sufre', 'Taken'],
  healed: ['Cura', 'Healed'],
  felled: ['Abatidos', 'Felled'],
  falls: ['Caídas', 'Falls'],
} as const;

/** A campaign's shared fights, of which one is open at a time, and what each hero has done in them all. */
export function DiaryPages({ diary: { entries, heroes }, first, children }: Props) {
  const speaker = useSpeaker();
  const [open, setOpen] = useState(first);
  const [isWhole, setWhole] = useState(false);
  const shown = entries.filter(({ fight }, place) => isWhole || place < PAGE || fight === first);
  useEffect(() => setOpen(first), [first]);
  return (
    <div className="diary">
      <ol>
        {shown.map((entry) => {
          const { fight, name, sharedAt } = entry;
          const Arrow = fight === open ? ChevronUp : ChevronDown;
          return (
            <li key={fight} className="card">
              <button
                type="button"
                aria-expanded={fight === open}
                onClick={() => setOpen(fight === open ? undefined : fight)}
              >
                <b>{name || speaker.say(['Combate', 'Fight'])}</b>
                <Arrow size={17} aria-hidden />
                <small className="muted">
                  {new Date(sharedAt).toLocaleDateString(speaker.language, { dateStyle: 'medium' })}
                  {fight !== open && ` · ${describeResult(speaker, entry)}`}
                </small>
              </button>
              {fight === open && <Lazy>{children(entry)}</Lazy>}
            </li>
          );
        })}
        {shown.length < entries.length && (
          <li>
            <Button look="quiet" onClick={() => setWhole(true)}>
              {speaker.say(['Ver lo anterior', 'Show earlier'])}
            </Button>
          </li>
        )}
      </ol>
      <section className="diary-heroes" aria-label={speaker.say(['Totales', 'Totals'])}>
        {heroes.map((hero) => (
          <div key={hero.member} className="card">
            <h2>{hero.name}</h2>
            <dl>
              {keysOf(TOTALS).map((key) => (
                <div key={key}>
                  <dt>{speaker.say(TOTALS[key])}</dt>
                  <dd>{key === 'hits' ? `${hero.hits}/${hero.attacks}` : hero[key]}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
        <small>
          {speaker.say([
            'Cada golpe cuenta entero, aunque al blanco le quedaran menos PV.',
            'Each blow counts whole, even if its target had fewer HP left.',
          ])}
        </small>
      </section>
    </div>
  );
}
