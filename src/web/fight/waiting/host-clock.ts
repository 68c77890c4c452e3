let aheadByMs = 0;

/** Takes the host's time as a message gave it, since this device's own clock may be wrong. */
export function setHostTime(now: number): void {
  aheadByMs = now - Date.now();
}

export const hostTime = (): number => Date.now() + aheadByMs;
