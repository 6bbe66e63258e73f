/** For a button whose place another takes at once: a double click must not press that one too. */
export const singleClick =
  (run: () => unknown) =>
  ({ detail }: MouseEvent): unknown =>
    detail <= 1 && run();
