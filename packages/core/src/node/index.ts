export { applicationRoot } from './application-root.js';
export { hermesHome } from './home.js';
export { readTextFile } from './text-file.js';
export { writeTarget, writeTextFile } from './write-file.js';
export { parseYaml, readYamlFile, type YamlFile, type YamlPath } from './yaml-file.js';
