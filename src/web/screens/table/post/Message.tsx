import { Check, Copy } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';

interface Props {
  readonly label: string;
  readonly text: string;
  readonly rows: number;
  onCopy(): void;
}

/** One post, ready to copy. Over plain HTTP there is no `navigator.clipboard`, so it copies the selection. */
export function Message({ label, text, rows, onCopy }: Props) {
  const speaker = useSpeaker();
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = () => {
    area.current?.select();
    document.execCommand('copy');
  };
  const noteCopy = () => {
    setCopied(text);
    onCopy();
  };
  return (
    <div className="stack">
      <div className="row">
        <label className="eyebrow spacer" htmlFor={id}>
          {label}
        </label>
        <Button
          look={copied === text ? 'plain' : 'primary'}
          icon={copied === text ? Check : Copy}
          aria-live="polite"
          onClick={copy}
        >
          {speaker.say(copied === text ? ['Copiado', 'Copied'] : ['Copiar', 'Copy'])}
        </Button>
      </div>
      <textarea
        ref={area}
        id={id}
        className="post-text"
        readOnly
        rows={rows}
        value={text}
        onCopy={noteCopy}
      />
    </div>
  );
}
