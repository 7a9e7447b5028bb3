// Checks the types of one folder under the root tsconfig.json, so that a project needs no tsconfig of its own.
// tsc takes either a tsconfig or a list of files, and not both.
import ts from 'typescript';

const folder = process.argv[2];
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(
  // The declarations are of packages that have none, and nothing imports them.
  { ...config, include: [folder, 'libs/**/*.d.ts'] },
  ts.sys,
  process.cwd(),
);
const faults = [...errors, ...ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options))];
process.stdout.write(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
if (faults.length > 0) process.exitCode = 1;
