export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A name that any file system takes. */
export const fileStem = (name = ''): string =>
  (name.match(/[\p{L}\p{N}]+/gu) ?? ['asalto']).join('-').toLowerCase().slice(0, 60);
