export const pieces = {};
