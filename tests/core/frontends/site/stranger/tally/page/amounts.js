export const AMOUNTS = [1, 10];
