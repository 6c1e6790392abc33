export const shading = {};
