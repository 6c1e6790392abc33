/// <reference types="vite/client" />

/** Each genre's name by its id. The build fills it in. */
declare const GENRE_NAMES: Readonly<Record<string, string>>;
