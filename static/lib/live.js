// Follows a server-sent event stream. A browser allows a host six connections, so a hidden tab keeps none.

const BEFORE_REOPENING_MS = 2000;

/**
 * @param {string} path Under `/api/v1`.
 * @param {(state: any) => unknown} onState Gets the whole state, on connecting and after every change.
 * @param {() => Promise<unknown>} check Asked when the stream is refused. If it fails, following ends.
 */
export function follow(path, onState, check) {
  /** @type {EventSource | undefined} */
  let source;

  function connect() {
    source?.close();
    if (document.hidden) return;
    const opened = new EventSource(`/api/v1${path}`);
    source = opened;
    opened.addEventListener("message", (event) => onState(JSON.parse(event.data)));
    // The browser reconnects by itself, unless it got an answer that was no stream.
    opened.addEventListener("error", async () => {
      if (opened.readyState !== EventSource.CLOSED) return;
      await check();
      setTimeout(connect, BEFORE_REOPENING_MS);
    });
  }

  document.addEventListener("visibilitychange", connect);
  connect();
}
