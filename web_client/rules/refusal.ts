/** Text that is no move or possible position, or a move that is not allowed. */
export class RuleBroken extends Error {
  constructor(
    /** The same key as the server gives, which `errorText` can word. */
    override readonly cause: string,
    readonly point: string | null = null,
  ) {
    super(cause);
  }
}
