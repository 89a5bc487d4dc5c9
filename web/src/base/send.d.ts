/** The type of the page's one way to send a request, which the table and the dialogs are handed. */
import type { Answers, Request, Screen } from "../protocol";

/** What a gesture asks of the engine, if anything. */
// biome-ignore lint/suspicious/noConfusingVoidType: a gesture may end in a call that returns nothing
type Meant = Request | void;

/** Works out what input means, once the reply to all earlier input is on the table. A generator is
 * resumed after each of its requests has been answered. */
export type Gesture = () => Meant | Generator<Meant>;

/** With `quiet`, the caller shows any wait or error itself. */
export type Send = <R extends Request>(
  input: R | Gesture,
  options?: { quiet?: boolean },
) => Promise<{
  error?: string;
  screen?: Screen;
  answer?: R["op"] extends keyof Answers ? Answers[R["op"]] : never;
}>;
