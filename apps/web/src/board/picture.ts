import type { Scene } from "@gp/genre";
import { DARK_PALETTE, LIGHT_PALETTE, renderSvg, type SvgOptions } from "@gp/render";

const palette = Object.fromEntries(
  Object.entries(LIGHT_PALETTE).map(([name, light]) => [
    name,
    `light-dark(${light}, ${Reflect.get(DARK_PALETTE, name)})`,
  ]),
);

/** SVG that follows the page into light or dark. The renderer escapes all text, so it is safe as markup. */
export const pictureOf = (scene: Scene, options?: SvgOptions): string => renderSvg(scene, { ...options, palette });
