import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Phrase } from '../../text/index.js';
import { useObservable } from '../data/observable.js';
import icon from '../icon.svg';
import { language, theme, usePlainSpeaker } from '../preferences.js';
import { route } from '../routing.js';
import { Button } from './Button.js';

const SECTIONS: [path: string, Phrase][] = [
  ['', ['Inicio', 'Home']],
  ['library', ['Biblioteca', 'Library']],
  ['lab', ['Laboratorio', 'Lab']],
  ['rules', ['Reglas', 'Rules']],
];

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title === 'Asalto' ? title : `${title} · Asalto`;
  }, [title]);
}

export function Brand() {
  return (
    <a className="brand" href="#/" aria-label="Asalto">
      <img src={icon} alt="" width={26} height={26} />
      <span>Asalto</span>
    </a>
  );
}

/** This device's language and theme. */
export function Preferences() {
  const speaker = usePlainSpeaker();
  const isDark = useObservable(theme) === 'dark';
  const other = speaker.language === 'es' ? 'en' : 'es';
  return (
    <>
      <Button
        look="quiet"
        lang={other}
        label={other === 'en' ? 'English' : 'Español'}
        onClick={() => language.set(other)}
      >
        {other.toUpperCase()}
      </Button>
      <Button
        look="quiet"
        icon={isDark ? Sun : Moon}
        label={speaker.say(isDark ? ['Tema claro', 'Light theme'] : ['Tema oscuro', 'Dark theme'])}
        onClick={() => theme.set(isDark ? 'light' : 'dark')}
      />
    </>
  );
}

interface Props {
  readonly title: string;
  /** What it is, or what it belongs to. */
  readonly above?: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** The frame of every screen but the table and the players'. */
export function Page({ title, above, actions, children }: Props) {
  const speaker = usePlainSpeaker();
  const [section = ''] = useObservable(route);
  useTitle(title);
  return (
    <>
      <header className="bar">
        <Brand />
        <nav>
          {SECTIONS.map(([path, name]) => (
            <a key={path} href={`#/${path}`} aria-current={path === section ? 'page' : undefined}>
              {speaker.say(name)}
            </a>
          ))}
        </nav>
        <span className="spacer" />
        <Preferences />
      </header>
      <main className="page">
        <div className="page-head">
          <div>
            {above && <p className="eyebrow">{above}</p>}
            <h1>{title}</h1>
          </div>
          <div className="row">{actions}</div>
        </div>
        {children}
      </main>
    </>
  );
}
