import { BookOpen, Plus } from 'lucide-react';
import { GAME_WORDS } from '../../../games/words.js';
import { type Example, forTheTable } from '../../../host/index.js';
import { startFight } from '../../data/actions.js';
import { editNewCampaign } from '../../data/campaigns.js';
import { usePlainSpeaker } from '../../preferences.js';
import { PlayButton } from '../../tiles/PlayButton.js';
import { gameIcon } from '../../tiles/Tile.js';
import { Button } from '../../ui/Button.js';
import { attempt } from '../../ui/toasts.js';

interface Props {
  readonly firstVisit: boolean;
  readonly examples: readonly Example[];
  onCreate(ruleset: string): unknown;
}

/** The way into each game. A first visit is also offered a fight to try. */
export function Welcome({ firstVisit, examples, onCreate }: Props) {
  const speaker = usePlainSpeaker();
  return (
    <>
      {firstVisit && (
        <p className="welcome">
          {speaker.say([
            'Asalto lleva los turnos, los dados y las cuentas del combate; tú cuentas la historia. Prueba un combate ya preparado, o empieza una campaña con tus reglas, tus armas y tu grupo.',
            'Asalto keeps the turns, the dice and the sums of a fight; you tell the story. Try a ready fight, or start a campaign with your own rules, weapons and party.',
          ])}
        </p>
      )}
      <div className="doors">
        {Object.entries(GAME_WORDS).map(([ruleset, { title, pitch }]) => {
          const Emblem = gameIcon(ruleset);
          const first = examples.find(({ file, worked }) => file.ruleset === ruleset && !worked);
          const begin = speaker.say(['Nueva campaña', 'New campaign']);
          const create = speaker.say(['Nuevo encuentro', 'New encounter']);
          return (
            <section key={ruleset} className="card door" data-game={ruleset}>
              <Emblem className="tile-emblem" size={150} strokeWidth={0.8} aria-hidden />
              <h2>{title}</h2>
              <p className="muted">{speaker.say(pitch)}</p>
              <div className="row">
                {firstVisit && first && (
                  <PlayButton look="primary" play={() => startFight(forTheTable(first.file))}>
                    {speaker.say(['Probar «{name}»', 'Try "{name}"'], { name: first.file.name ?? '' })}
                  </PlayButton>
                )}
                <Button
                  icon={BookOpen}
                  aria-label={`${begin}: ${title}`}
                  onClick={() => attempt(speaker, () => editNewCampaign(speaker, { ruleset }))}
                >
                  {begin}
                </Button>
                <Button icon={Plus} aria-label={`${create}: ${title}`} onClick={() => onCreate(ruleset)}>
                  {create}
                </Button>
              </div>
            </section>
          );
        })}
      </div>
    </>
  );
}

const Link = ({ url, children = url }: { url: string; children?: string }) => (
  <a href={url} target="_blank" rel="noreferrer">
    {children}
  </a>
);

export function Credits() {
  const speaker = usePlainSpeaker();
  return (
    <footer className="credits">
      <p>
        {speaker.say([
          'Asalto es una ayuda no oficial, sin relación con los autores de los juegos. Las reglas son suyas:',
          "Asalto is an unofficial aid, with no tie to the games' authors. The rules are theirs:",
        ])}
      </p>
      {Object.values(GAME_WORDS).map(({ source: { title, url } }) => (
        <p key={url}>
          <cite lang="es">{title}</cite>: <Link url={url} />
        </p>
      ))}
      <p>
        {speaker.say(['Iconos de Lorc, Delapouite y otros', 'Icons by Lorc, Delapouite and others'])}:{' '}
        <Link url="https://game-icons.net" /> (
        <Link url="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Link>)
      </p>
    </footer>
  );
}
