import { X } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useId, useRef } from 'react';
import { useSpeaker } from '../preferences.js';
import { Boundary } from './Boundary.js';
import { Button } from './Button.js';

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** Open for as long as it is rendered. The browser keeps the focus inside, and closes it on Escape. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const speaker = useSpeaker();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => opener?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon={X} label={speaker.say(['Cerrar', 'Close'])} onClick={onClose} />
      </div>
      <div className="dialog-body">
        <Boundary>
          <Suspense>{children}</Suspense>
        </Boundary>
      </div>
    </dialog>
  );
}
