/** What the bundle gets from the file that starts it. Code that runs from kept bytecode cannot `import()` by itself. */
export interface Host {
  importModule<Module>(specifier: string): Promise<Module>;
  readonly workerFile: string;
}

declare const HOST: Host;

export const { importModule, workerFile } = HOST;
