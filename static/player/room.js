// On an upright screen the panel stands under the board. When its words are long, the board gives way.

/** A square must stay big enough for a finger. */
const SMALLEST_BOARD_PX = 224;
const GAP_PX = 8;

/**
 * Keeps `parts` in sight, above `actions`, without a scroll.
 * @param {HTMLElement} board
 * @param {HTMLElement} actions
 * @param {HTMLElement[]} parts
 */
export function makeRoom(board, actions, parts) {
  const observer = new ResizeObserver(() => {
    if (!board.isConnected) return observer.disconnect();
    board.style.maxWidth = "";
    if (!matchMedia("(orientation: portrait)").matches) return;
    const bottoms = parts
      .filter((part) => part.offsetHeight > 0)
      .map((part) => part.getBoundingClientRect().bottom + scrollY);
    const excess = Math.max(...bottoms) + GAP_PX + actions.offsetHeight - innerHeight;
    if (excess > 0) board.style.maxWidth = `${Math.max(SMALLEST_BOARD_PX, board.offsetWidth - excess)}px`;
  });
  // The page may put things of its own between the parts.
  for (const part of [actions.closest(".stage-side") ?? actions, ...parts]) observer.observe(part);
}
