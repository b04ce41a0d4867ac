// Opening connections to the server's socket.

export function dial(): WebSocket {
  return new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
}

/**
 * Dials after `wait_ms`, and afresh each `patience_ms`, since a proxy may pick the silent node again.
 * `onOpen` gets the first connection that opens. The function returned calls it all off.
 */
export function dialSpare(
  wait_ms: number,
  patience_ms: number,
  onOpen: (link: WebSocket) => void,
): () => void {
  let spare: WebSocket | undefined;
  let timer = setTimeout(attempt, wait_ms);

  function callOff(): void {
    clearTimeout(timer);
    spare?.close();
  }

  function attempt(): void {
    callOff();
    const link = dial();
    link.onopen = () => {
      spare = undefined;
      callOff();
      onOpen(link);
    };
    spare = link;
    timer = setTimeout(attempt, patience_ms);
  }

  return callOff;
}
