// Any working Node runs this.
console.log(Number(require('fs').readFileSync('/dev/stdin', 'utf8')) + 1);
