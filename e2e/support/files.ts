import { readFileSync } from 'node:fs';

/** The text of the file that a click on this button downloads. */
export async function downloadedBytes(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path());
}

export const downloaded = async (page, button) => String(await downloadedBytes(page, button));

export async function dropFile(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}
