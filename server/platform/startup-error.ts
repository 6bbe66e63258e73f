/**
 * A StartupError is a reason not to start that the person at the keyboard can fix. It is shown
 * without a stack.
 */
export class StartupError extends Error {}
