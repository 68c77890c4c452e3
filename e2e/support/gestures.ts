const middleOf = async (locator) => {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Longer than a double tap, so that the next tap counts even on the same spot. */
export const betweenTaps = (page) => page.waitForTimeout(450);

/**
 * Two presses on one spot, with time between them for the page to change. They are stamped 100 ms apart, so they
 * stay one gesture however slowly a busy machine delivers them.
 */
async function pressTwice(locator, press) {
  const page = locator.page();
  const point = await middleOf(locator);
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  await press(devtools, point, start, 1);
  await page.waitForTimeout(100);
  await press(devtools, point, start + 0.1, 2);
  await devtools.detach();
}

export const doubleTap = (locator) =>
  pressTwice(locator, async (devtools, point, timestamp) => {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  });

export const doubleClick = (locator) =>
  pressTwice(locator, async (devtools, point, timestamp, clickCount) => {
    for (const type of ['mousePressed', 'mouseReleased'])
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        clickCount,
        timestamp,
      });
  });
