// Node loads this first on a system that has no /dev/stdin, so that a program finds its input as on the judge.
const fs = require('fs');
const {createReadStream, existsSync, readFileSync} = fs;
const isInput = path => path === '/dev/stdin';
fs.createReadStream = (path, ...rest) => isInput(path) ? createReadStream('', {fd: 0}) : createReadStream(path, ...rest);
fs.existsSync = path => isInput(path) || existsSync(path);
fs.readFileSync = (path, ...rest) => readFileSync(isInput(path) ? 0 : path, ...rest);
Object.defineProperty(process, 'platform', {value: 'linux'});
