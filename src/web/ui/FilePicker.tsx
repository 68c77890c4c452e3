import { type LucideIcon, Upload } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from './Button.js';

interface Props {
  readonly accept?: string;
  readonly icon?: LucideIcon;
  readonly look?: 'quiet';
  readonly children: ReactNode;
  onPick(file: File): void;
}

export function FilePicker({ accept, icon = Upload, look, onPick, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button look={look} icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onPick(file);
          // So that the same file can be picked again once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
