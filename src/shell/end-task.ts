/** Goes on in a task of its own, in the browsers that have a way to. */
export const endTask = async (): Promise<void> => window.scheduler?.yield?.();
