/** Controls stay disabled until their handlers exist, so that an early tap is not lost. */
export const hydration = $state({ done: false });
