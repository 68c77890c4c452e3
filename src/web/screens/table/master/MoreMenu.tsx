import {
  BookOpen,
  Download,
  Keyboard,
  Languages,
  type LucideIcon,
  MessagesSquare,
  Moon,
  PencilRuler,
  Sun,
} from 'lucide-react';
import type { State } from '../../../../engine/index.js';
import { useObservable } from '../../../data/observable.js';
import { language, theme } from '../../../preferences.js';
import { route } from '../../../routing.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { StoryLink } from '../../../ui/StoryLink.js';
import { Menu, type MenuPlace } from './Menu.js';
import { PANEL_TITLES, type Panel } from './TableBar.js';

interface Props {
  readonly state: State;
  readonly place: MenuPlace;
  onOpen(panel: Panel): void;
  onRedraw(): void;
  onRound(): void;
  onClose(): void;
}

/** What a game master needs only now and then. */
export default function MoreMenu({ state, place, onOpen, onRedraw, onRound, onClose }: Props) {
  const speaker = useSpeaker();
  const isDark = useObservable(theme) === 'dark';
  const other = speaker.language === 'es' ? 'en' : 'es';
  const item = (icon: LucideIcon, text: string, onClick: () => void, lang?: string) => (
    <Button look="quiet" icon={icon} lang={lang} onClick={onClick}>
      {text}
    </Button>
  );
  const opener = (icon: LucideIcon, panel: Panel) =>
    item(icon, speaker.say(PANEL_TITLES[panel]), () => onOpen(panel));
  return (
    <Menu title={speaker.say(['Más', 'More'])} place={place} onClose={onClose}>
      <div className="menu-items">
        {!state.outcome &&
          item(MessagesSquare, speaker.say(['Órdenes del chat', 'Orders from the chat']), onRound)}
        {state.map && item(PencilRuler, speaker.term('rulings', 'map'), onRedraw)}
        <StoryLink fight={route.get()[1] ?? ''} look="quiet" />
        {opener(Download, 'export')}
        {opener(BookOpen, 'rules')}
        {opener(Keyboard, 'shortcuts')}
        {item(Languages, other === 'en' ? 'English' : 'Español', () => language.set(other), other)}
        {item(
          isDark ? Sun : Moon,
          speaker.say(isDark ? ['Tema claro', 'Light theme'] : ['Tema oscuro', 'Dark theme']),
          () => theme.set(isDark ? 'light' : 'dark'),
        )}
      </div>
    </Menu>
  );
}
