const SECONDS_BETWEEN_LINES = 10;

/** Progress for a log, which cannot redraw a line: the start, then a line now and then. */
export function progressLines(
  write: (line: string) => void,
): (side: string, done: number, total: number, waitingFor?: string) => void {
  let lastWritten = 0;
  return (side, done, total, waitingFor) => {
    if (done > 0 && Date.now() - lastWritten < SECONDS_BETWEEN_LINES * 1000) return;
    lastWritten = Date.now();
    write(describeProgress(side, done, total, waitingFor));
  };
}

export function describeProgress(side: string, done: number, total: number, waitingFor?: string): string {
  return `Analyzing ${side}: ${String(done)} of ${String(total)} done${waitingFor ? `, waiting for ${waitingFor}` : ''}`;
}
