/** A reason not to start that the person at the keyboard can mend. Shown without a stack. */
export class StartupError extends Error {}
