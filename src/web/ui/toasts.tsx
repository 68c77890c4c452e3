import { X } from 'lucide-react';
import type { Speaker } from '../../text/index.js';
import { Observable, useObservable } from '../data/observable.js';
import { problemsOf } from '../data/problems.js';
import { usePlainSpeaker } from '../preferences.js';
import { Button } from './Button.js';

interface Toast {
  readonly text: string;
  readonly failed?: boolean;
  readonly action?: { readonly label: string; run(): void };
}

const SHOWN_FOR = 10_000;
const current = new Observable<Toast | null>(null);

/** A passing notice, which may offer one action, such as undoing a deletion. */
export function toast(notice: Toast): void {
  current.set(notice);
  setTimeout(() => current.get() === notice && current.set(null), SHOWN_FOR);
}

export function toastFailure(speaker: Speaker, error: unknown): void {
  toast({
    text: problemsOf(error)
      .map((problem) => speaker.problem(problem))
      .join(' '),
    failed: true,
  });
}

/** Runs what a click asked for, and says so if it fails. */
export const attempt = (speaker: Speaker, action: () => Promise<unknown>): Promise<unknown> =>
  action().catch((error) => toastFailure(speaker, error));

export function Toasts() {
  const speaker = usePlainSpeaker();
  const notice = useObservable(current);
  const close = () => current.set(null);
  const act = () => {
    close();
    notice?.action?.run();
  };
  return (
    <div className="toasts" role="status">
      {notice && (
        <div className={notice.failed ? 'toast failed' : 'toast'}>
          <span>{notice.text}</span>
          {notice.action && <Button onClick={act}>{notice.action.label}</Button>}
          <Button look="quiet" icon={X} label={speaker.say(['Cerrar aviso', 'Dismiss'])} onClick={close} />
        </div>
      )}
    </div>
  );
}
