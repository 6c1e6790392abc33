export const loops = {};
