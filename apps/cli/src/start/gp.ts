#!/usr/bin/env node
import { loadBundle } from "./bundle.js";

loadBundle().exported.main();
