// This uses what the judge's Node allowed, up to version 16.
const words = require('fs').readFileSync('/dev/stdin', 'utf8').replaceAll('\n', '').split(' ');
console.log(Number(words?.at(-1) ?? 0) + 1);
