import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';

const SHOWN_MS = 2000;

/** Over plain HTTP there is no `navigator.clipboard`. */
function copy(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isDone = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isDone;
}

/** A button that copies a link and, if it `isShown`, the link beside it. */
export function CopyLink({ link, name, isShown }: { link: string; name: string; isShown?: boolean }) {
  const speaker = useSpeaker();
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(() => setCopied(false), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);
  const button = (
    <Button
      icon={isCopied ? Check : Copy}
      aria-live="polite"
      label={speaker.say(
        isCopied ? ['Enlace copiado', 'Link copied'] : ['Copiar el enlace de {name}', "Copy {name}'s link"],
        { name },
      )}
      onClick={() =>
        navigator.clipboard?.writeText(link).then(
          () => setCopied(true),
          () => setCopied(copy(link)),
        ) ?? setCopied(copy(link))
      }
    />
  );
  if (!isShown) return button;
  return (
    <div className="shown-link">
      <a className="clip" href={link} target="_blank" rel="noreferrer">
        {link}
      </a>
      {button}
    </div>
  );
}
