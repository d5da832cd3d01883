/** Long enough for the last blow to land and the result to be read, and less than a series' break. */
export const RESULT_MS = 7000
