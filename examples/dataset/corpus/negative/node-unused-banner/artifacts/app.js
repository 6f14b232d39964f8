const template = require('lodash/template');
const trim = require('lodash/trim');

function printBanner(title) {
  console.log(template('== <%= title %> ==')({ title: trim(title) }));
}

function main() {
  console.log('ready');
}

main();
