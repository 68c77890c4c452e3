import { use, useState } from 'react';
import { fold, rulesOf, tableOf } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';
import RuleText from './RuleText.js';

/** Every rule of one game, searchable. */
export default function Rulebook({ ruleset }: { ruleset: string }) {
  const speaker = useSpeaker(ruleset);
  const [sought, setSought] = useState('');
  const source = speaker.game?.source;
  const found = use(rulesOf(speaker)).filter(({ id, title, parts }) => {
    const words = [
      id,
      speaker.say(title),
      ...parts.map(([, ...text]) => speaker.say(text)),
      ...(tableOf(speaker, id) ?? []).flat(),
    ];
    return fold(words.join(' ')).includes(fold(sought));
  });
  const search = speaker.say(['Buscar en las reglas', 'Search the rules']);
  return (
    <div className="stack rulebook">
      <p className="muted">
        {speaker.say([
          'Cada parte lleva su marca: lo dice la página del juego, se deduce de ella, o es una decisión de Asalto donde la página calla. Ayuda no oficial, basada en ',
          "Each part bears its mark: the game's page says so, it follows from the page, or it is Asalto's choice where the page is silent. An unofficial aid, based on ",
        ])}
        <a href={source?.url} target="_blank" rel="noreferrer">
          {source?.title}
        </a>
        .
      </p>
      <input
        type="search"
        aria-label={search}
        placeholder={search}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      <h2 className="unseen">{speaker.title(ruleset)}</h2>
      {found.map(({ id }) => (
        <div key={id} className="card">
          <RuleText ruleset={ruleset} id={id} />
        </div>
      ))}
      {found.length === 0 && <p>{speaker.say(['Ninguna regla dice eso.', 'No rule says that.'])}</p>}
    </div>
  );
}
