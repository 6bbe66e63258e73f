/** Returns the value as it comes back from the database. */
export const stored = (value) => JSON.parse(JSON.stringify(value));
