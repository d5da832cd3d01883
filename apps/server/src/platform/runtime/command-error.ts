/** A failure that the person at the terminal can mend. It is printed as one line, with no stack. */
export class CommandError extends Error {}
