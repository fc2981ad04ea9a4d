/** One for an assisted win; otherwise three within the target, or where there is none; else two. */
export function starsOf(win: { assisted: boolean; moveCount: number; target: number | null }): 1 | 2 | 3 {
  if (win.assisted) return 1;
  return win.target === null || win.moveCount <= win.target ? 3 : 2;
}
