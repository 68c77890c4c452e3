import { X } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useEffect, useId, useRef } from 'react';
import { Observable } from '../data/observable.js';
import { usePlainSpeaker } from '../preferences.js';
import { Button } from './Button.js';
import { Lazy } from './Lazy.js';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  /** With a class that places it, it leaves the rest of the page in sight and in use. */
  readonly aside?: string;
  readonly children: ReactNode;
  /** What is typed while it lingers is lost, so it waits for the host only if it would have a refusal to show. */
  onClose(): void;
}

/** The modal dialogs that are open. Nothing outside the last can be pressed. */
export const openModals = new Observable<readonly HTMLDialogElement[]>([]);

/** Open for as long as it is rendered. Escape asks to close it, and unless it is aside the browser keeps the focus inside. */
export function Dialog({ title, wide, aside, onClose, children }: Props) {
  const speaker = usePlainSpeaker();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    // Safari has modal dialogs only from 15.4.
    if (dialog.current?.showModal) dialog.current[aside ? 'show' : 'showModal']();
    else dialog.current?.setAttribute('open', '');
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      // This can run a moment after the dialog has gone, when someone is already typing elsewhere.
      if (document.activeElement !== document.body) return;
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  }, []);
  useEffect(() => {
    const own = dialog.current;
    if (aside || !own) return;
    openModals.set([...openModals.get(), own]);
    return () => openModals.set(openModals.get().filter((other) => other !== own));
  }, [aside]);
  useEffect(() => {
    if (!aside) return;
    // The browser does this for a modal one, which may be open over this.
    const listen = ({ key }: KeyboardEvent) =>
      key === 'Escape' && !document.querySelector('dialog[open]:not(.aside-dialog)') && onClose();
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
  // Escape is taken at `cancel`: `close` comes a frame later, and would shut whatever had been opened since.
  const dismiss = (event: SyntheticEvent) => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      className={aside ? `dialog aside-dialog ${aside}` : wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onCancel={dismiss}
      onClose={dismiss}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon={X} label={speaker.say(['Cerrar', 'Close'])} onClick={onClose} />
      </div>
      <div className="dialog-body">
        <Lazy>{children}</Lazy>
      </div>
    </dialog>
  );
}
