/** Something wrong with what a user asked for or sent, with a message written for them. Other errors are our bugs. */
export class ProblemError extends Error {
  constructor(
    readonly statusCode: number,
    /** Stable, in kebab case. */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
