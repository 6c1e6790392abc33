import { loadBundle } from "./bundle.js";

export default loadBundle().exported.work;
